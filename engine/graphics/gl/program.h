#pragma once

#include "engine/graphics/gl/object.h"
#include "engine/graphics/gl/quad.h"

namespace tutti::engine::gl {

/// shaders/quad.vert linked with one fragment shader.
class Program {
public:
    /// Throws std::runtime_error with the driver's message.
    explicit Program(Shader shader);

    void use(PixelSize target_size);

private:
    Object object_;
    int target_size_location_ = -1;
    PixelSize target_size_;
};

} // namespace tutti::engine::gl
