// A heart: on each side, the hull of a small circle at the tip and a large one at the lobe.
// form_0: the tip's y and radius, the lobe's radius, and the distance between the two.
// form_1.xy: the unit vector from tip to lobe.

void main() {
    vec2 point = shape_point();
    point = vec2(abs(point.x), point.y - form_0.x);
    float span = form_0.w;
    vec2 hull = vec2(abs(point.x * form_1.y - point.y * form_1.x), dot(point, form_1.xy));
    float slope = (form_0.y - form_0.z) / span;
    vec2 side_normal = vec2(sqrt(1.0 - slope * slope), slope);
    float along = dot(hull, vec2(-side_normal.y, side_normal.x));
    float gap = along < 0.0                  ? length(hull) - form_0.y
              : along > side_normal.x * span ? length(hull - vec2(0.0, span)) - form_0.z
                                             : dot(hull, side_normal) - form_0.y;
    result = paint(gap);
}
