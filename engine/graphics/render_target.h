#pragma once

#include "engine/graphics/gl/object.h"
#include "engine/graphics/image.h"

namespace tutti::engine {

/// A picture to draw into instead of the window. It belongs to the thread that holds the OpenGL context.
class RenderTarget {
public:
    /// Throws std::runtime_error if the graphics driver cannot make one of this size.
    explicit RenderTarget(PixelSize size);

    PixelSize size() const { return size_; }
    bool is_lost() const { return texture_.is_lost(); }

    /// What the last frame drew.
    Image read() const;
    /// The same, reusing the memory of `image`.
    void read(Image& image) const;

    unsigned framebuffer() const { return framebuffer_.name(); }
    unsigned texture() const { return texture_.name(); }

private:
    PixelSize size_;
    gl::Object texture_;
    gl::Object framebuffer_;
};

} // namespace tutti::engine
