#pragma once

#include "engine/graphics/geometry.h"
#include "engine/graphics/gl/object.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tutti::engine {

struct Image;

enum class Filter {
    /// For pictures drawn smaller than they are.
    mipmapped,
    /// Cheaper; for pictures drawn at about their size or larger, and for video.
    linear,
    /// For pixel art.
    nearest,
};

/// A picture that a Canvas can draw. Make, update and destroy it on the thread that holds the OpenGL
/// context, and keep it until the frame that drew it has ended.
class Texture {
public:
    /// Empty: drawing it draws nothing.
    Texture() = default;
    explicit Texture(const Image& image, Filter filter = Filter::mipmapped);
    /// From premultiplied pixels, which may be a smaller copy of a picture of `size`.
    Texture(const Image& stored, PixelSize size, Filter filter);

    /// Replaces the contents with opaque or premultiplied RGBA rows, top first, such as a frame of video.
    void update(PixelSize size, std::span<const std::uint8_t> pixels);

    PixelSize size() const { return size_; }
    bool empty() const { return object_.name() == 0; }
    /// Makes it again if it was lost with its context.
    unsigned name() const;

private:
    /// Into the room that it has, if that is of the `same_size`.
    void upload(std::span<const std::uint8_t> pixels, bool same_size) const;

    mutable gl::Object object_;
    PixelSize size_;
    PixelSize stored_size_;
    /// What was uploaded, where a context can be lost.
    std::vector<std::uint8_t> kept_;
    Filter filter_ = Filter::linear;
};

/// Readies a translucent image for `Texture::update`, on any thread.
void premultiply(Image& image);
/// Of a premultiplied image: a copy of half its width and height.
Image halved(const Image& image);

} // namespace tutti::engine
