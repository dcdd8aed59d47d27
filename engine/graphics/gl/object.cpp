#include "engine/graphics/gl/object.h"

#include <epoxy/gl.h>

namespace tutti::engine::gl {

Object make_texture() {
    GLuint name = 0;
    glGenTextures(1, &name);
    return {name, [](unsigned texture) { glDeleteTextures(1, &texture); }};
}

Object make_framebuffer() {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    return {name, [](unsigned framebuffer) { glDeleteFramebuffers(1, &framebuffer); }};
}

Object make_buffer() {
    GLuint name = 0;
    glGenBuffers(1, &name);
    return {name, [](unsigned buffer) { glDeleteBuffers(1, &buffer); }};
}

Object make_vertex_array() {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    return {name, [](unsigned array) { glDeleteVertexArrays(1, &array); }};
}

void bind_with_filter(unsigned texture, int shrinking, int enlarging) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace tutti::engine::gl
