// Comes before every fragment shader. A software renderer runs every branch for every pixel, so each
// kind of drawing has its own small shader and pays only for what it reads.
//
// Colours are premultiplied. One that adds light has had its alpha taken away.

noperspective in vec2 local;
noperspective in vec4 colour;
flat in vec4 outline;
flat in vec4 inner_outline;
flat in vec4 glow;
flat in vec4 widths; // pixels: outline, both outlines, glow, pixel-art block
flat in vec4 form_0; // each shader says what these three hold
flat in vec4 form_1;
flat in vec4 form_2;

uniform sampler2D picture;

out vec4 result;

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// Where to measure a shape: pixels from its centre, or the middle of the block for pixel art.
vec2 shape_point() {
    float block = widths.w;
    return block > 0.0 ? (floor(local / block) + 0.5) * block : local;
}

// Paints a shape, given the distance in pixels to its edge: negative inside.
vec4 paint(float gap) {
    float sharpness = widths.w > 0.0 ? 1000.0 : 1.0;
    // A block whose middle lies exactly on an edge counts as outside it.
    gap += 0.002;
    float covered = saturate(0.5 - gap * sharpness);
    float past_outline = saturate(0.5 - (gap + widths.x) * sharpness);
    float past_both = saturate(0.5 - (gap + widths.y) * sharpness);
    vec4 bands = outline * (covered - past_outline) + inner_outline * (past_outline - past_both);
    float light = saturate(1.0 - gap / widths.z);
    light *= light * (0.25 + 0.75 * light);
    return colour * (covered - bands.a) + bands + glow * (light * (1.0 - covered));
}
