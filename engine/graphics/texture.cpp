#include "engine/graphics/texture.h"

#include "engine/graphics/image.h"

#include <epoxy/gl.h>

#include <stdexcept>

namespace tutti::engine {

Texture::Texture(const Image& image, Filter filter) : filter_(filter) {
    GLint longest_side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
    Image stored = shrunk(image, longest_side);
    premultiply(stored);
    update(stored.size, stored.pixels);
    // Source rectangles count the image's pixels, even where the driver made it shrink.
    size_ = image.size;
}

void Texture::update(PixelSize size, std::span<const std::uint8_t> pixels) {
    if (size.width <= 0 || size.height <= 0) {
        *this = {};
        return;
    }
    if (pixels.size() / 4 / static_cast<std::size_t>(size.width) < static_cast<std::size_t>(size.height)) {
        throw std::invalid_argument("too few pixels for a texture of that size");
    }
    if (empty()) {
        object_ = gl::make_texture();
    }
    const GLint enlarging = filter_ == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    // Blending two mipmap levels would double the cost on a software renderer.
    gl::bind_with_filter(name(), filter_ == Filter::mipmapped ? GL_LINEAR_MIPMAP_NEAREST : enlarging,
                         enlarging);
    if (size == size_) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels.data());
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels.data());
        size_ = size;
    }
    if (filter_ == Filter::mipmapped) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void premultiply(Image& image) {
    const std::span<std::uint8_t> pixels = image.pixels;
    for (std::size_t start = 0; start < pixels.size(); start += 4) {
        const unsigned alpha = pixels[start + 3];
        if (alpha != 255) {
            for (std::uint8_t& part : pixels.subspan(start, 3)) {
                part = static_cast<std::uint8_t>((part * alpha + 127) / 255);
            }
        }
    }
}

} // namespace tutti::engine
