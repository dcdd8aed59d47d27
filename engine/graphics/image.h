#pragma once

#include "engine/graphics/colour.h"
#include "engine/graphics/geometry.h"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tutti::engine {

inline constexpr int max_image_side = 16384;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 16384;

/// A picture in memory, usable on any thread: RGBA bytes with straight alpha, top row first.
struct Image {
    PixelSize size;
    std::vector<std::uint8_t> pixels;

    /// The pixel at a position inside the picture.
    Colour at(int x, int y) const;
};

/// A larger picture is refused before it is decoded.
struct ImageLimits {
    int side = max_image_side;
    std::int64_t pixels = max_image_pixels;
};

/// Reads a PNG, JPEG, WebP, BMP, GIF or TGA file, whatever its name, and sets a photo upright.
/// Throws std::runtime_error naming the file and the cause.
Image load_image(const std::filesystem::path& file, const ImageLimits& limits = {});

/// Throws std::runtime_error naming the file and the cause.
void save_png(const Image& image, const std::filesystem::path& file);

/// A copy with the same proportions whose sides are at most `longest_side`. Never enlarges.
Image shrunk(const Image& image, int longest_side);

} // namespace tutti::engine
