#pragma once

#include "engine/graphics/text/fonts.h"

#include <span>

namespace tutti::engine {

/// Turns a glyph's coverage into distances from its outline, which stay sharp when scaled.
/// FreeType's own renderer of fields takes twenty times as long: a dropped frame for each large glyph.
class DistanceField {
public:
    /// Takes memory now for fields up to this many pixels a side.
    explicit DistanceField(int longest_side);

    /// The field of `bitmap` with `spread` more pixels on every side, valid until the next call. It is
    /// 128 on the outline, and reaches 0 at `spread` outside and 255 as far inside.
    std::span<const std::uint8_t> measure(const GlyphBitmap& bitmap, int spread);

private:
    void spread_distances(std::vector<float>& grid, PixelSize size);
    void spread_along(float* line, std::ptrdiff_t stride, int length);

    /// Squared distances to ink, and to paper.
    std::vector<float> to_ink_;
    std::vector<float> to_paper_;
    std::vector<std::uint8_t> field_;

    struct Parabola {
        float position;
        float height;
        /// Where it becomes the lowest.
        float from;
    };
    std::vector<Parabola> envelope_;
};

} // namespace tutti::engine
