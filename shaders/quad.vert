// The one vertex shader. An instance is a quad that the canvas has already transformed and clipped;
// its attributes are gl::Quad.

layout(location = 0) in vec4 corner_0; // xy: pixels from the top left; zw: the fragment shader's `local`
layout(location = 1) in vec4 colour_0;
layout(location = 2) in vec4 corner_1;
layout(location = 3) in vec4 colour_1;
layout(location = 4) in vec4 corner_2;
layout(location = 5) in vec4 colour_2;
layout(location = 6) in vec4 corner_3;
layout(location = 7) in vec4 colour_3;
layout(location = 8) in vec4 quad_outline;
layout(location = 9) in vec4 quad_inner_outline;
layout(location = 10) in vec4 quad_glow;
layout(location = 11) in vec4 quad_widths;
layout(location = 12) in vec4 quad_form_0;
layout(location = 13) in vec4 quad_form_1;
layout(location = 14) in vec4 quad_form_2;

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

vec4 of_this_corner(vec4 first, vec4 second, vec4 third, vec4 fourth) {
    // The two triangles are the corners 0, 1, 3 and 1, 2, 3.
    int corner = gl_VertexID < 2 ? gl_VertexID : (gl_VertexID == 2 ? 3 : gl_VertexID - 2);
    return corner < 2 ? (corner == 0 ? first : second) : (corner == 2 ? third : fourth);
}

void main() {
    vec4 corner = of_this_corner(corner_0, corner_1, corner_2, corner_3);
    colour = of_this_corner(colour_0, colour_1, colour_2, colour_3);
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
