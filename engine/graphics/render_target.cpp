#include "engine/graphics/render_target.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <span>
#include <stdexcept>

namespace tutti::engine {
namespace {

void unpremultiply(std::span<std::uint8_t> pixels) {
    for (std::size_t start = 0; start < pixels.size(); start += 4) {
        const unsigned alpha = pixels[start + 3];
        if (alpha != 255 && alpha != 0) {
            for (std::uint8_t& part : pixels.subspan(start, 3)) {
                part = static_cast<std::uint8_t>(std::min(part * 255U / alpha, 255U));
            }
        }
    }
}

} // namespace

RenderTarget::RenderTarget(PixelSize size)
    : size_(size), texture_(gl::make_texture()), framebuffer_(gl::make_framebuffer()) {
    gl::bind_with_filter(texture(), GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, gl::target_format(), GL_UNSIGNED_BYTE,
                 nullptr);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
    if (glCheckFramebufferStatus(GL_READ_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(
            fmt::format("the graphics driver cannot draw a picture of {}x{}", size.width, size.height));
    }
}

Image RenderTarget::read() const {
    Image image;
    read(image);
    return image;
}

void RenderTarget::read(Image& image) const {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * size_.width;
    image.size = size_;
    image.pixels.resize(static_cast<std::size_t>(row_bytes * size_.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    unpremultiply(image.pixels);
}

} // namespace tutti::engine
