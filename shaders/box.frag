// A box with round corners, which is also a circle and a capsule.
// form_0.xyz: where the centres of its corners are, and their radius.

void main() {
    vec2 past_core = abs(shape_point()) - form_0.xy;
    result = paint(length(max(past_core, 0.0)) + min(max(past_core.x, past_core.y), 0.0) - form_0.z);
}
