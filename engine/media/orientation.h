#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace tutti::engine {

/// How a camera's picture is set upright: rows become columns if it is `transposed`, and then it is mirrored.
struct Orientation {
    bool transposed = false;
    bool mirrors_x = false;
    bool mirrors_y = false;
};

/// Copies RGBA pixels, whose rows are `stride` bytes apart, into an upright picture of `width` with no
/// padding.
inline void copy_upright(const std::uint8_t* from, std::ptrdiff_t stride, Orientation orientation,
                         std::span<std::uint8_t> to, std::ptrdiff_t width) {
    constexpr std::ptrdiff_t pixel = 4;
    const std::ptrdiff_t height = std::ssize(to) / pixel / width;
    const std::ptrdiff_t across = orientation.transposed ? stride : pixel;
    const std::ptrdiff_t down = orientation.transposed ? pixel : stride;
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        const std::uint8_t* line = from + (orientation.mirrors_y ? height - 1 - y : y) * down;
        std::uint8_t* row = to.data() + y * width * pixel;
        if (!orientation.transposed && !orientation.mirrors_x) {
            std::memcpy(row, line, width * pixel);
            continue;
        }
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            std::memcpy(row + x * pixel, line + (orientation.mirrors_x ? width - 1 - x : x) * across, pixel);
        }
    }
}

} // namespace tutti::engine
