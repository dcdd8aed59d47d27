#include "engine/graphics/image.h"

#include "engine/base/staged.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <ostream>
#include <stdexcept>

namespace tutti::engine {
namespace {

constexpr int channels = 4;
constexpr int alpha_channel = 3;

std::size_t bytes_in(PixelSize size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height) * channels;
}

} // namespace

Colour Image::at(int x, int y) const {
    const std::size_t start = bytes_in({size.width, y}) + bytes_in({x, 1});
    const auto part = [&](std::size_t channel) { return static_cast<float>(pixels[start + channel]) / 255; };
    return {part(0), part(1), part(2), part(alpha_channel)};
}

void save_png(const Image& image, const std::filesystem::path& file) {
    const auto write = [](void* to, void* bytes, int count) {
        static_cast<std::ostream*>(to)->write(static_cast<const char*>(bytes), count);
    };
    Staged staged(file);
    std::error_code error = staged.write([&](std::ostream& out) {
        if (stbi_write_png_to_func(write, &out, image.size.width, image.size.height, channels,
                                   image.pixels.data(), 0) == 0) {
            throw std::bad_alloc();
        }
    });
    error = error ? error : staged.commit();
    if (error) {
        throw std::runtime_error(
            fmt::format("{}: cannot write the image: {}", utf8_of(file), error.message()));
    }
}

Image shrunk(const Image& image, int longest_side) {
    const int longest = std::max(image.size.width, image.size.height);
    if (longest <= longest_side) {
        return image;
    }
    const auto scaled = [&](int side) {
        return std::max(static_cast<int>(std::int64_t{side} * longest_side / longest), 1);
    };
    Image result{{scaled(image.size.width), scaled(image.size.height)}};
    result.pixels.resize(bytes_in(result.size));
    stbir_resize_uint8_generic(image.pixels.data(), image.size.width, image.size.height, 0,
                               result.pixels.data(), result.size.width, result.size.height, 0, channels,
                               alpha_channel, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_DEFAULT,
                               STBIR_COLORSPACE_LINEAR, nullptr);
    return result;
}

} // namespace tutti::engine
