#include "engine/graphics/texture.h"

#include "engine/graphics/image.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tutti::engine {
namespace {

Image premultiplied(Image image) {
    premultiply(image);
    return image;
}

} // namespace

Texture::Texture(const Image& image, Filter filter) : Texture(premultiplied(image), image.size, filter) {}

Texture::Texture(const Image& stored, PixelSize size, Filter filter) : filter_(filter) {
    GLint longest_side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
    Image smaller;
    const Image* fitting = &stored;
    for (; std::max(fitting->size.width, fitting->size.height) > std::max(longest_side, 1);
         fitting = &smaller) {
        smaller = halved(*fitting);
    }
    update(fitting->size, fitting->pixels);
    // Source rectangles count the whole picture's pixels.
    size_ = size;
}

void Texture::update(PixelSize size, std::span<const std::uint8_t> pixels) {
    if (size.width <= 0 || size.height <= 0) {
        *this = {};
        return;
    }
    if (pixels.size() / 4 / static_cast<std::size_t>(size.width) < static_cast<std::size_t>(size.height)) {
        throw std::invalid_argument("too few pixels for a texture of that size");
    }
    size_ = size;
    upload(pixels, std::exchange(stored_size_, size) == size);
    if (gl::can_lose_context()) {
        kept_.assign(pixels.begin(), pixels.end());
    }
}

unsigned Texture::name() const {
    if (object_.is_lost()) {
        upload(kept_, false);
    }
    return object_.name();
}

void Texture::upload(std::span<const std::uint8_t> pixels, bool same_size) const {
    if (empty() || object_.is_lost()) {
        object_ = gl::make_texture();
        same_size = false;
    }
    const GLint enlarging = filter_ == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    // Blending two mipmap levels would double the cost on a software renderer.
    gl::bind_with_filter(object_.name(), filter_ == Filter::mipmapped ? GL_LINEAR_MIPMAP_NEAREST : enlarging,
                         enlarging);
    const auto [width, height] = stored_size_;
    if (same_size) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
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

Image halved(const Image& image) {
    const auto width = static_cast<std::size_t>(image.size.width);
    const auto height = static_cast<std::size_t>(image.size.height);
    Image half{{(image.size.width + 1) / 2, (image.size.height + 1) / 2}};
    half.pixels.resize((width + 1) / 2 * ((height + 1) / 2) * 4);
    std::uint8_t* next = half.pixels.data();
    for (std::size_t y = 0; y < height; y += 2) {
        const std::uint8_t* const upper = &image.pixels[y * width * 4];
        const std::uint8_t* const lower = y + 1 < height ? upper + width * 4 : upper;
        for (std::size_t x = 0; x < width; x += 2) {
            const std::size_t right = x + 1 < width ? 4 : 0;
            for (std::size_t at = x * 4; at < x * 4 + 4; ++at) {
                *next++ = static_cast<std::uint8_t>(
                    (upper[at] + upper[at + right] + lower[at] + lower[at + right] + 2) / 4);
            }
        }
    }
    return half;
}

} // namespace tutti::engine
