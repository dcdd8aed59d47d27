#include "engine/graphics/gl/dialect.h"

#include <epoxy/gl.h>

namespace tutti::engine::gl {

const char* shader_heading() {
    return "#version 330 core\n";
}

/// Asked this way, Mesa picks the byte order of its windows, which its fast paths need.
unsigned target_format() {
    return GL_BGRA;
}

bool can_lose_context() {
    return false;
}

unsigned contexts_lost() {
    return 0;
}

} // namespace tutti::engine::gl
