#pragma once

#include "engine/graphics/gl/quad.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tutti::engine::gl {

/// Mesa fills upright rectangles with a colour or an untinted layer three times as fast, a row at a time, but
/// only where nothing else is drawn between the same two calls of glFlush. It rounds differently then, so
/// these two shaders are plain just for what is sure to go that way.
inline bool can_go_by_rows(Shader shader) {
    return shader == Shader::flat || shader == Shader::image;
}

inline bool goes_by_rows(const Material& material) {
    return can_go_by_rows(material.shader) && material.finish == Finish::plain;
}

/// Sorts quads into few draw calls. Each goes in the earliest batch of its material that is drawn after all
/// that it covers, so the picture is the one that strict order would give.
class Batches {
public:
    static constexpr std::size_t most = 512;

    /// Batches are drawn in the order of their ranks. The high half counts the changes to and from going by
    /// rows, which are dear, and the low half is the batch's number.
    using Rank = std::uint32_t;

    struct Batch {
        Material material;
        Rank rank = 0;
        std::size_t count = 0;

        /// Below `most`, and the same until `clear`.
        std::uint16_t number() const { return static_cast<std::uint16_t>(rank); }
    };

    Batches() { batches_.reserve(most); }

    void clear(PixelSize surface);
    bool is_full() const { return batches_.size() == most; }
    /// Returns the number of its batch. One that `takes_richer` may be drawn with more finish than it needs.
    std::uint16_t add(const Material& material, const Rect& bounds, bool takes_richer);
    std::span<const Batch> in_order() const { return batches_; }

private:
    static constexpr int columns = 64;
    static constexpr int rows = 36;

    Batch& batch_from(Rank least, const Material& material, bool takes_richer);

    std::vector<Batch> batches_;
    /// For each cell of the surface, the rank of the last batch to draw in it.
    std::array<std::array<Rank, columns>, rows> uppermost_{};
    Vec2 cells_a_pixel_{};
};

} // namespace tutti::engine::gl
