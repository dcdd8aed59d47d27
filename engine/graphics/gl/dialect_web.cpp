#include "engine/graphics/gl/dialect.h"

#include <epoxy/gl.h>

extern "C" unsigned tutti_canvas_losses();

namespace tutti::engine::gl {

/// Nothing is drawn in perspective, so `noperspective` only saves a software renderer some work.
const char* shader_heading() {
    return "#version 300 es\n"
           "#define noperspective\n"
           "precision highp float;\n"
           "precision highp int;\n"
           "precision mediump sampler2D;\n";
}

unsigned target_format() {
    return GL_RGBA;
}

bool can_lose_context() {
    return true;
}

unsigned contexts_lost() {
    return tutti_canvas_losses();
}

} // namespace tutti::engine::gl
