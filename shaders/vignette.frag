// Tints the edges of the frame. The length of `local` is 1 in the corners.
// form_0.xy: the length at which the tint begins, and one over the rest.

void main() {
    float depth = saturate((length(local) - form_0.x) * form_0.y);
    result = colour * (depth * depth * (3.0 - 2.0 * depth));
}
