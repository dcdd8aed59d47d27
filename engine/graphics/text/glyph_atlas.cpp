#include "engine/graphics/text/glyph_atlas.h"

#include <epoxy/gl.h>

namespace tutti::engine {
namespace {

constexpr PixelSize atlas_size{4096, 2048};
/// The em of each kept field, in pixels. Text uses the first that it would not enlarge.
constexpr std::array field_sizes{32, 64, 128};
/// Pixels. Only a freak glyph is larger, and it is left out.
constexpr int longest_cell_side = 512;
/// Room for these is taken at the start, so that meeting a new character allocates nothing.
constexpr std::size_t expected_glyphs = 4096;

} // namespace

GlyphAtlas::GlyphAtlas(gl::Renderer& renderer)
    : renderer_(renderer), field_(longest_cell_side), texture_(gl::make_texture()),
      memory_(2 * expected_glyphs * sizeof(Cells)), glyphs_(expected_glyphs, &memory_) {
    gl::bind_with_filter(texture(), GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas_size.width, atlas_size.height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 nullptr);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

const GlyphCell& GlyphAtlas::cell(Glyph glyph, float pixels) {
    std::size_t size = 0;
    while (size + 1 < field_sizes.size() && pixels > static_cast<float>(field_sizes[size])) {
        ++size;
    }
    GlyphCell& kept = glyphs_[glyph][size];
    if (kept.generation != generation_) {
        kept = draw_cell(glyph, field_sizes[size]);
    }
    return kept;
}

GlyphCell GlyphAtlas::draw_cell(Glyph glyph, int pixels) {
    const GlyphBitmap bitmap = render_glyph(glyph, pixels);
    const auto em = static_cast<float>(pixels);
    const auto border = static_cast<int>(spread * em);
    const PixelSize size{bitmap.size.width + 2 * border, bitmap.size.height + 2 * border};
    if (bitmap.coverage == nullptr || std::max(size.width, size.height) > longest_cell_side) {
        return {.generation = generation_};
    }
    const PixelSize corner = reserve(size);
    glBindTexture(GL_TEXTURE_2D, texture());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.width, corner.height, size.width, size.height, GL_RED,
                    GL_UNSIGNED_BYTE, field_.measure(bitmap, border).data());
    // Half a pixel in, so that filtering never reads a neighbour.
    const Vec2 first{0.5F, 0.5F};
    const Vec2 last = size.vec() - first;
    const Vec2 origin = bitmap.offset - static_cast<float>(border);
    return {
        Rect::between((corner.vec() + first) / atlas_size.vec(), (corner.vec() + last) / atlas_size.vec()),
        Rect::between((origin + first) / em, (origin + last) / em), generation_};
}

PixelSize GlyphAtlas::reserve(PixelSize size) {
    if (shelf_used_ + size.width > atlas_size.width) {
        shelf_top_ += std::exchange(shelf_height_, 0);
        shelf_used_ = 0;
    }
    if (shelf_top_ + size.height > atlas_size.height) {
        // Queued text still needs the old cells.
        renderer_.flush();
        ++generation_;
        shelf_top_ = shelf_height_ = shelf_used_ = 0;
    }
    shelf_height_ = std::max(shelf_height_, size.height);
    return {std::exchange(shelf_used_, shelf_used_ + size.width), shelf_top_};
}

} // namespace tutti::engine
