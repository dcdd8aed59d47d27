// Comes before every fragment shader. A software renderer runs every branch for every pixel, so each
// kind of drawing has its own small shader and pays only for what it reads.
//
// Colours are premultiplied. One that adds light has had its alpha taken away.

sweeping in vec2 local;
noperspective in vec4 colour;
steady in vec4 outline;
steady in vec4 inner_outline;
steady in vec4 glow;
steady in vec4 widths; // pixels: outline, both outlines, one over the glow, pixel-art block
steady in vec4 form_0; // each shader says what these three hold
steady in vec4 form_1;
steady in vec4 form_2;

uniform sampler2D picture;

out vec4 result;

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// Where to measure a shape: pixels from its centre, or the middle of the block for pixel art.
vec2 shape_point() {
#if FINISH == FULL
    float block = widths.w;
    return block > 0.0 ? (floor(local / block) + 0.5) * block : local;
#else
    return local;
#endif
}

// How much of a pixel is covered, this far outside an edge.
float coverage(float gap) {
#if FINISH == FULL
    // A block whose middle lies exactly on an edge counts as outside it.
    return saturate(0.5 - (gap + 0.002) * (widths.w > 0.0 ? 1000.0 : 1.0));
#else
    return saturate(0.498 - gap);
#endif
}

// Paints a shape, given the distance in pixels to its edge: negative inside.
vec4 paint(float gap) {
    float covered = coverage(gap);
#if FINISH == PLAIN
    return colour * covered;
#else
    float past_outline = coverage(gap + widths.x);
    vec4 bands = outline * (covered - past_outline);
#if FINISH == FULL
    bands += inner_outline * (past_outline - coverage(gap + widths.y));
#endif
    vec4 painted = colour * (covered - bands.a) + bands;
#if FINISH >= GLOWING
    float light = saturate(1.0 - gap * widths.z);
    painted += glow * (light * light * (0.25 + 0.75 * light) * (1.0 - covered));
#endif
    return painted;
#endif
}
