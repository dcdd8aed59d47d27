// An ellipse.
// form_0: its two radii, and one over each.

void main() {
    vec2 point = abs(shape_point());
    vec2 unit = max(point, 0.001) * form_0.zw;
    // The implicit function over its gradient: close near any edge.
    vec2 gradient = unit * form_0.zw;
    float radial = length(unit);
    vec2 past_side = point - form_0.xy;
    result = paint(max(radial * (radial - 1.0) / length(gradient), max(past_side.x, past_side.y)));
}
