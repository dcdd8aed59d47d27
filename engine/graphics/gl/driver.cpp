#include "engine/graphics/gl/driver.h"

#include <epoxy/gl.h>

#include <string_view>

namespace tutti::engine::gl {

bool is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.find("llvmpipe") != std::string_view::npos || name.find("softpipe") != std::string_view::npos;
}

} // namespace tutti::engine::gl
