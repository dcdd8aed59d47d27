// A ring, or part of one with round ends.
// form_0: the unit vector to its middle, and the cosine and sine of half its sweep.
// form_1.xy: the radius, and half the thickness.

void main() {
    vec2 point = shape_point();
    point = vec2(dot(point, form_0.xy), abs(point.y * form_0.x - point.x * form_0.y));
    bool past_end = form_0.z * point.y > form_0.w * point.x;
    float to_middle = past_end ? distance(point, form_0.zw * form_1.x) : abs(length(point) - form_1.x);
    result = paint(to_middle - form_1.y);
}
