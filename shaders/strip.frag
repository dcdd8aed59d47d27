// A quad, or one segment of a ribbon. `outline` is the colour of a ribbon's sides, widths.x how far in
// it reaches, and `local` how strong it is here and how wide the ribbon.

// Pixels inside the left, far, right and near edges.
noperspective in vec4 edge_distances;

void main() {
    vec4 inside = clamp(edge_distances + 0.5, 0.0, 1.0);
    // Summing opposite edges keeps the right brightness for a quad thinner than a pixel.
    vec2 covered = max(inside.xy + inside.zw - 1.0, 0.0);
#if FINISH == PLAIN
    result = colour * (covered.x * covered.y);
#else
    // Measured as a part of the width, the rim does not jump where the ribbon bends.
    float across = min(edge_distances.x, edge_distances.z) / max(edge_distances.x + edge_distances.z, 0.01);
    float rim = saturate(1.0 - across * local.y / widths.x);
    vec4 side = outline * (rim * rim * local.x);
    result = (colour * (1.0 - side.a) + side) * (covered.x * covered.y);
#endif
}
