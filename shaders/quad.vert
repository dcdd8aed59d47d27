// The one vertex shader. Its attributes are gl::ShaderInput: a corner of a quad that the canvas has
// already transformed and clipped.

layout(location = 0) in vec4 corner; // xy: pixels from the top left; zw: the fragment shader's `local`
layout(location = 1) in vec4 corner_colour;
layout(location = 2) in vec4 quad_outline;
layout(location = 3) in vec4 quad_inner_outline;
layout(location = 4) in vec4 quad_glow;
layout(location = 5) in vec4 quad_widths;
layout(location = 6) in vec4 quad_form_0;
layout(location = 7) in vec4 quad_form_1;
layout(location = 8) in vec4 quad_form_2;

// From pixels to clip space: xy scales, zw shifts.
uniform vec4 projection;

sweeping out vec2 local;
noperspective out vec4 colour;
noperspective out vec4 edge_distances;
steady out vec4 outline;
steady out vec4 inner_outline;
steady out vec4 glow;
steady out vec4 widths;
steady out vec4 form_0;
steady out vec4 form_1;
steady out vec4 form_2;

void main() {
    colour = corner_colour;
    local = corner.zw;
    edge_distances = quad_form_0 * corner.x + quad_form_1 * corner.y + quad_form_2;
    outline = quad_outline;
    inner_outline = quad_inner_outline;
    glow = quad_glow;
    widths = quad_widths;
    form_0 = quad_form_0;
    form_1 = quad_form_1;
    form_2 = quad_form_2;
    gl_Position = vec4(corner.xy * projection.xy + projection.zw, 0.0, 1.0);
}
