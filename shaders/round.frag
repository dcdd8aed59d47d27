// A box with elliptical corners, which is also a circle, an ellipse and a capsule.
// form_0: half its size, and the corners' two radii.

void main() {
    vec2 past_side = abs(shape_point()) - form_0.xy;
    vec2 past_core = past_side + form_0.zw;
    vec2 unit = max(past_core, 0.001) / form_0.zw;
    // An ellipse's implicit function over its gradient: exact for a circle, and close near any edge.
    float radial = length(unit);
    float to_corner = radial * (radial - 1.0) * inversesqrt(dot(unit / form_0.zw, unit / form_0.zw));
    float inside_core = min(max(past_core.x, past_core.y), 0.0);
    result = paint(max(to_corner + inside_core, max(past_side.x, past_side.y)));
}
