// A rounded polygon, the same on the left as on the right: arrows, stars, triangles and the like.
// form_0, form_1, form_2: six points down its right half. The first and last lie on the axis, so the
// first one's x holds the rounding radius instead. A TRIANGLE has only three.

void visit_edge(vec2 point, vec2 from, vec2 to, inout float nearest_squared, inout bool inside) {
    vec2 edge = to - from;
    vec2 offset = point - from;
    vec2 away = offset - edge * saturate(dot(offset, edge) / (dot(edge, edge) + 1e-6));
    nearest_squared = min(nearest_squared, dot(away, away));
    // Count the edges that a ray to the right crosses.
    bool below_end = point.y >= to.y;
    bool level = (point.y >= from.y) != below_end;
    inside = inside != (level && ((edge.x * offset.y > edge.y * offset.x) != below_end));
}

void main() {
    vec2 point = shape_point();
    point.x = abs(point.x);
    float nearest_squared = 1e12;
    bool inside = false;
    visit_edge(point, vec2(0.0, form_0.y), form_0.zw, nearest_squared, inside);
    visit_edge(point, form_0.zw, form_1.xy, nearest_squared, inside);
#ifndef TRIANGLE
    visit_edge(point, form_1.xy, form_1.zw, nearest_squared, inside);
    visit_edge(point, form_1.zw, form_2.xy, nearest_squared, inside);
    visit_edge(point, form_2.xy, form_2.zw, nearest_squared, inside);
#endif
    float nearest = sqrt(nearest_squared);
    result = paint((inside ? -nearest : nearest) - form_0.x);
}
