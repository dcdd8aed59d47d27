// A heart: a square standing on its corner, with a half disc on each upper side.
// form_0.xy: half its size.

const float lobe_radius = 0.3536;
const float rounding = 0.07;
// Half the size of a heart whose square has a diagonal of 1, with a little room above and below.
const vec2 extent = vec2(0.25 + lobe_radius + rounding);
const float centre_height = 0.53;

void main() {
    vec2 scale = form_0.xy / extent;
    vec2 point = shape_point() / scale;
    point = vec2(abs(point.x), centre_height - point.y);
    float diagonal = point.x + point.y;
    float to_lobe = distance(point, vec2(0.25, 0.75)) - lobe_radius;
    float to_side = distance(point, vec2(0.5 * max(diagonal, 0.0)));
    float to_cleft = distance(point, vec2(0.0, 1.0));
    float gap = diagonal > 1.0 ? to_lobe : min(to_side, to_cleft) * sign(point.x - point.y);
    result = paint((gap - rounding) * min(scale.x, scale.y));
}
