#pragma once

#include "engine/graphics/geometry.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::engine {

/// One picture of a sprite sheet. Lengths are the sheet's pixels.
struct AtlasFrame {
    std::string name;
    /// Where it lies on the sheet.
    Rect source;
    /// The size of the picture before its clear margins were trimmed.
    Vec2 size{};
    /// Where the trimmed picture goes within `size`.
    Vec2 offset{};
    /// Whether it lies on the sheet turned a quarter clockwise.
    bool rotated = false;
    bool flip_x = false;
    bool flip_y = false;

    /// The number that ends its name, or 0.
    std::uint64_t number() const;
};

/// The index of a sprite sheet. Usable on any thread; Canvas::sprite draws its frames.
struct SparrowAtlas {
    std::vector<AtlasFrame> frames;

    /// The frames whose names start with `prefix`, in the order of their trailing numbers.
    std::vector<AtlasFrame> animation(std::string_view prefix) const;
};

/// These throw std::runtime_error with the cause.
SparrowAtlas parse_sparrow_atlas(std::string_view xml);
/// From lines of `NAME = x y width height`.
SparrowAtlas parse_packer_atlas(std::string_view text);
/// A `.txt` file is read as Packer's.
SparrowAtlas load_sparrow_atlas(const std::filesystem::path& file);

} // namespace tutti::engine
