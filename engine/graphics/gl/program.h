#pragma once

#include "engine/graphics/gl/object.h"
#include "engine/graphics/gl/quad.h"

#include <span>

namespace tutti::engine::gl {

/// Where drawing goes.
struct Surface {
    /// 0 is the window.
    unsigned framebuffer = 0;
    PixelSize size;

    /// OpenGL counts the window's rows from the bottom. Our own targets keep the top row first, as the
    /// window's memory does, so that a software renderer can copy between them without a shader.
    bool bottom_first() const { return framebuffer == 0; }
    bool operator==(const Surface&) const = default;
};

/// A shader built with less than the full finish.
struct Lean {
    Shader shader;
    Finish finish;
};

/// Those that many pixels use, as each takes time to compile. A shader's leanest comes first.
std::span<const Lean> lean_programs();

/// shaders/quad.vert linked with one fragment shader.
class Program {
public:
    /// Throws std::runtime_error with the driver's message.
    Program(Shader shader, Finish finish);

    void use(const Surface& surface);

private:
    Object object_;
    int projection_location_ = -1;
    Surface projected_;
};

} // namespace tutti::engine::gl
