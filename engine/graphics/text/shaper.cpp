#include "engine/graphics/text/shaper.h"

#include "engine/base/text.h"

#include <raqm.h>

#include <algorithm>
#include <memory>

namespace tutti::engine {
namespace {

constexpr std::size_t most_lines = 2048;
constexpr std::size_t most_bytes_of_text = 64 << 10;
/// Enough for both, at a glyph and a cluster to each byte.
constexpr std::size_t cache_bytes = 3 << 20;

/// The typeface lacks most of the full-width forms of ASCII. Japanese titles mean a wave dash by the tilde.
char32_t drawn_as(char32_t character) {
    constexpr char32_t full_width_first = U'\uFF01';
    constexpr char32_t full_width_tilde = U'\uFF5E';
    if (character < full_width_first || character > full_width_tilde) {
        return character;
    }
    return character == full_width_tilde ? U'\u301C' : character - full_width_first + U'!';
}

template <typename Item>
std::span<Item> make_span(std::pmr::memory_resource& memory, std::size_t count) {
    Item* items = std::pmr::polymorphic_allocator<Item>(&memory).allocate(count);
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
}

} // namespace

Shaper::Shaper() : buffer_(cache_bytes), memory_(buffer_.data(), buffer_.size()), lines_(&memory_) {
    constexpr std::size_t room = 2 * longest_line;
    key_.reserve(room);
    cluster_.reserve(room);
    characters_.reserve(room);
    sources_.reserve(room);
}

const ShapedLine& Shaper::shape(std::string_view text, Font font, TextDirection direction, bool ellipsis) {
    key_.assign(text.substr(0, longest_line)).append(ellipsis ? "…" : "");
    std::ranges::replace_if(key_, is_digit, '0');
    const std::size_t length = key_.size();
    key_.append({static_cast<char>(font), static_cast<char>(direction)});
    if (const auto known = lines_.find(key_); known != lines_.end()) {
        return known->second;
    }
    if (lines_.size() == most_lines || bytes_of_text_ + key_.size() > most_bytes_of_text) {
        forget();
    }
    bytes_of_text_ += key_.size();
    const std::span<char> kept = make_span<char>(memory_, key_.size());
    std::ranges::copy(key_, kept.begin());
    const std::string_view key(kept.data(), kept.size());
    return lines_.emplace(key, lay_out(key.substr(0, length), font, direction)).first->second;
}

/// Fills `characters_` and `sources_`.
std::span<ShapedLine::Cluster> Shaper::read(std::string_view text, Font font) {
    characters_.clear();
    sources_.clear();
    const auto clusters = make_span<ShapedLine::Cluster>(memory_, text.size());
    std::size_t count = 0;
    FT_Face face = nullptr;
    for (std::string_view rest = text; !rest.empty(); ++count) {
        take_cluster(rest, cluster_);
        const bool space = cluster_ == U" ";
        clusters[count] = {.end = static_cast<std::uint16_t>(text.size() - rest.size()),
                           .space = space,
                           .may_begin_line = !space && ((count > 0 && clusters[count - 1].space) ||
                                                        may_begin_line(cluster_.front()))};
        std::ranges::transform(cluster_, cluster_.begin(), drawn_as);
        characters_.insert(characters_.end(), cluster_.begin(), cluster_.end());
        std::erase_if(cluster_, is_invisible);
        face = fonts_.face_for(font, cluster_, face);
        sources_.resize(characters_.size(), {face, count});
    }
    return clusters.first(count);
}

ShapedLine Shaper::lay_out(std::string_view text, Font font, TextDirection direction) {
    const std::span<ShapedLine::Cluster> clusters = read(text, font);
    const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> layout(raqm_create(), raqm_destroy);
    raqm_set_text(layout.get(), characters_.data(), characters_.size());
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        raqm_set_freetype_face_range(layout.get(), sources_[index].face, index, 1);
    }
    if (direction != TextDirection::of_first_letter) {
        raqm_set_par_direction(layout.get(), direction == TextDirection::right_to_left ? RAQM_DIRECTION_RTL
                                                                                       : RAQM_DIRECTION_LTR);
    }
    // Ornamental ligatures cannot be tracked or cut. Those that a script needs stay.
    raqm_add_font_feature(layout.get(), "-liga", -1);
    std::size_t count = 0;
    const raqm_glyph_t* shaped = raqm_layout(layout.get()) ? raqm_get_glyphs(layout.get(), &count) : nullptr;

    const auto glyphs = make_span<ShapedLine::Placed>(memory_, count);
    ShapedLine line{clusters, glyphs};
    const bool joined = std::ranges::any_of(characters_, is_of_joined_script);
    for (std::size_t index = 0; index < count; ++index) {
        const raqm_glyph_t& glyph = shaped[index];
        const std::size_t cluster = sources_[glyph.cluster].cluster;
        const bool begins_cluster = index == 0 || cluster != sources_[shaped[index - 1].cluster].cluster;
        line.gaps += begins_cluster && index > 0 && !joined ? 1.0F : 0.0F;
        const Vec2 offset = PixelSize{glyph.x_offset, -glyph.y_offset}.vec() * Fonts::ems_a_unit;
        glyphs[index] = {{glyph.ftface, glyph.index}, offset + Vec2{line.advance, 0}, line.gaps};
        if (begins_cluster) {
            const std::uint16_t start = cluster > 0 ? clusters[cluster - 1].end : 0;
            glyphs[index].digit = text[start] == '0' ? std::optional(start) : std::nullopt;
        }
        // M PLUS lists its middle dot among the marks, which shaping gives no width.
        const float advance = glyph.x_advance == 0 && characters_[glyph.cluster] == U'·'
                                  ? advance_of(glyphs[index].glyph)
                                  : static_cast<float>(glyph.x_advance) * Fonts::ems_a_unit;
        clusters[cluster].advance += advance;
        line.advance += advance;
    }
    return line;
}

void Shaper::forget() {
    // An empty table holds no memory; a cleared one would keep its buckets.
    lines_ = Lines(&memory_);
    memory_.release();
    bytes_of_text_ = 0;
}

} // namespace tutti::engine
