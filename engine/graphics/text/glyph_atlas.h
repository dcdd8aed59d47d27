#pragma once

#include "engine/graphics/gl/renderer.h"
#include "engine/graphics/text/distance_field.h"

#include <memory_resource>
#include <unordered_map>

namespace tutti::engine {

/// Where a glyph's distance field lies in the atlas, and on the line.
struct GlyphCell {
    /// In texture coordinates; empty for a glyph with no ink.
    Rect source;
    /// In ems from the pen on the baseline.
    Rect area;
    /// The filling of the atlas that it belongs to.
    unsigned generation = 0;
};

/// The glyphs met so far, and one texture of their distance fields. When full, it starts again.
class GlyphAtlas {
public:
    /// How far a field reaches past the outline, in ems.
    static constexpr float spread = 3.0F / 16;

    explicit GlyphAtlas(gl::Renderer& renderer);

    /// The cell that suits an em of `pixels`, drawn now if need be.
    const GlyphCell& cell(Glyph glyph, float pixels);
    unsigned texture() const { return texture_.name(); }

private:
    struct GlyphHash {
        std::size_t operator()(Glyph glyph) const { return std::hash<FT_Face>()(glyph.face) + glyph.index; }
    };
    /// One for each size that fields are kept at.
    using Cells = std::array<GlyphCell, 3>;

    GlyphCell draw_cell(Glyph glyph, int pixels);
    /// Finds room on a shelf, and returns its top left.
    PixelSize reserve(PixelSize size);

    gl::Renderer& renderer_;
    DistanceField field_;
    gl::Object texture_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<Glyph, Cells, GlyphHash> glyphs_;
    unsigned generation_ = 1;
    int shelf_top_ = 0;
    int shelf_height_ = 0;
    int shelf_used_ = 0;
};

} // namespace tutti::engine
