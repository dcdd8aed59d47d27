#include "engine/graphics/text/typesetter.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tutti::engine {
namespace {

/// These are in ems.
constexpr float capital_height = 0.73F;
constexpr float widest_outline = 0.15F;
constexpr float shadow_drop = 0.06F;
constexpr float shadow_softness = 0.14F;
/// Pixels. Text up to this size is sharper with its baseline between two rows of pixels.
constexpr float largest_snapped_em = 28;
/// Lets a text fit the width that was measured for it, despite rounding.
constexpr float width_tolerance = 1.0001F;

/// With the tracking that follows it.
float cluster_width(const ShapedLine::Cluster& cluster, const ShapedLine& line, const TextStyle& style) {
    return (cluster.advance + (line.gaps > 0 ? style.tracking : 0)) * style.size;
}

float part_before(Align align) {
    return align == Align::left ? 0 : (align == Align::centre ? 0.5F : 1);
}

float ems_to_baseline(Anchor anchor) {
    return anchor == Anchor::baseline ? 0 : (anchor == Anchor::middle ? capital_height / 2 : capital_height);
}

} // namespace

float Canvas::text_width(std::string_view text, const TextStyle& style) {
    return typesetter_->fit(text, style).width;
}

float Canvas::text(std::string_view text, Vec2 position, const TextStyle& style) {
    const Typesetter::Line line = typesetter_->fit(text, style);
    typesetter_->draw(line, position, style);
    return line.width;
}

float Canvas::paragraph_height(std::string_view text, float width, const TextStyle& style) {
    float height = 0;
    while (!text.empty()) {
        typesetter_->take_line(text, width, style);
        height += style.line_height * style.size;
    }
    return height;
}

float Canvas::paragraph(std::string_view text, const Rect& area, const TextStyle& style) {
    TextStyle line_style = style;
    line_style.anchor = Anchor::middle;
    line_style.max_width = area.width;
    const float step = style.line_height * style.size;
    float height = 0;
    const TextDirection direction = direction_of(text);
    bool last = false;
    while (!text.empty() && !last) {
        const std::string_view line = typesetter_->take_line(text, area.width, style);
        last = area.height > 0 && height + 2 * step > area.height * width_tolerance;
        const Vec2 position{area.x + area.width * part_before(style.align), area.y + height + step / 2};
        typesetter_->draw(typesetter_->fit(line, line_style, direction, last && !text.empty()), position,
                          line_style);
        height += step;
    }
    return height;
}

Typesetter::Line Typesetter::set(std::string_view text, const TextStyle& style, TextDirection direction,
                                 bool ellipsis) {
    const ShapedLine& shaped = shaper_.shape(text, style.font, direction, ellipsis);
    return {text, shaped, (shaped.advance + shaped.gaps * style.tracking) * style.size};
}

Typesetter::Line Typesetter::fit(std::string_view text, const TextStyle& style, TextDirection direction,
                                 bool always_ellipsis) {
    const float limit =
        style.max_width > 0 ? style.max_width * width_tolerance : std::numeric_limits<float>::infinity();
    const auto too_long = [&](const Line& line) {
        return line.width > limit || line.text.size() > Shaper::longest_line;
    };
    if (const Line whole = set(text, style, direction, always_ellipsis); !too_long(whole)) {
        return whole;
    }
    const float room = limit - set({}, style, direction, true).width;
    // A letter may grow when it becomes the last, so each cut is shaped and measured again.
    Line line = set(text, style, direction, always_ellipsis);
    while (too_long(line)) {
        if (line.text.empty()) {
            return {};
        }
        std::size_t kept = 0;
        float used = 0;
        for (const ShapedLine::Cluster& cluster : line.shaped.clusters) {
            used += cluster_width(cluster, line.shaped, style);
            if (used > room || cluster.end >= std::min(line.text.size(), Shaper::longest_line)) {
                break;
            }
            kept = cluster.space ? kept : cluster.end;
        }
        line = set(text.substr(0, kept), style, direction, true);
    }
    return line;
}

std::string_view Typesetter::take_line(std::string_view& text, float width, const TextStyle& style) {
    const std::size_t newline = std::min(text.find('\n'), text.size());
    const ShapedLine& shaped =
        shaper_.shape(text.substr(0, newline), style.font, TextDirection::of_first_letter);
    std::size_t end = 0;
    std::size_t last_break = 0;
    float used = shaped.gaps > 0 ? -style.tracking * style.size : 0;
    for (const ShapedLine::Cluster& cluster : shaped.clusters) {
        last_break = cluster.may_begin_line ? end : last_break;
        used += cluster_width(cluster, shaped, style);
        if (!cluster.space && cluster.advance > 0 && end > 0 && used > width * width_tolerance) {
            end = last_break > 0 ? last_break : end;
            break;
        }
        end = cluster.end;
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end == newline ? std::min(end + 1, text.size()) : end);
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

void Typesetter::draw(const Line& line, Vec2 position, const TextStyle& style) {
    const Vec2 pen =
        position + Vec2{-line.width * part_before(style.align), ems_to_baseline(style.anchor) * style.size};
    Affine placement = painter_.state().transform.after({.origin = pen}).after_scaling(Vec2(style.size));
    const float em = placement.scale();
    if (!(style.size > 0 && em >= 1 && std::isfinite(em))) {
        return;
    }
    if (Smallest& smallest = painter_.smallest(); em < smallest.text && !line.text.empty()) {
        smallest.text = em;
        smallest.text_at = placement.origin;
    }
    if (placement.upright() && em <= largest_snapped_em) {
        placement.origin.y = std::round(placement.origin.y);
    }
    const auto ink = [&](Colour colour) { return painter_.premultiplied(colour, 0); };
    const float outline =
        style.outline.width > 0 ? std::min(style.outline.width / style.size, widest_outline) * em : 0;
    // Each coat goes over the whole line before the next, or an outline would bite the letter before it.
    const Colour shadow = ink(style.shadow);
    const float softness = std::max(shadow_softness * em, 1.0F);
    const float shadow_grow = std::min(outline, widest_outline * em - softness / 2);
    draw_coat(line, placement, style,
              {shadow, shadow, shadow_grow, softness, shadow_drop * em + outline - shadow_grow});
    if (outline > 0) {
        const Colour colour = ink(style.outline.colour);
        draw_coat(line, placement, style, {.top = colour, .bottom = colour, .grow = outline, .hollow = true});
    }
    draw_coat(line, placement, style, {ink(style.colour), ink(style.colour_to.value_or(style.colour))});
}

void Typesetter::draw_coat(const Line& line, const Affine& placement, const TextStyle& style,
                           const Coat& coat) {
    if (coat.top == transparent && coat.bottom == transparent) {
        return;
    }
    const float em = placement.scale();
    const gl::Parameters parameters{
        .form = {2 * GlyphAtlas::spread * em, coat.grow, 1 / coat.softness, coat.hollow ? 1.0F : 0.0F}};
    // The part of each cell's border that this coat leaves clear.
    const float unused = std::max(GlyphAtlas::spread - (coat.grow + coat.softness / 2 + 0.5F) / em, 0.0F);
    for (const ShapedLine::Placed& placed : line.shaped.glyphs) {
        Glyph glyph = placed.glyph;
        Vec2 origin = placed.position + Vec2{placed.gaps * style.tracking, coat.drop / em};
        if (placed.digit) {
            const Fonts::Digit& digit = shaper_.fonts().digit(style.font, line.text[*placed.digit]);
            glyph = digit.glyph;
            origin.x += digit.indent;
        }
        const Vec2 centre = placement(origin);
        constexpr float widest_glyph = 4;
        if (!painter_.state().clip.inset(-widest_glyph * em).contains(centre)) {
            continue;
        }
        const GlyphCell& cell = atlas_.cell(glyph, em);
        if (cell.source.empty()) {
            continue;
        }
        const Vec2 trim = cell.source.size() / cell.area.size() * unused;
        const auto points = corners_of(cell.area.inset(unused));
        const auto sources = corners_of(cell.source.inset(trim.x, trim.y));
        gl::Corners corners;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = {placement(origin + points[index]), sources[index],
                              mix(coat.bottom, coat.top, -points[index].y / capital_height)};
        }
        painter_.draw({.shader = gl::Shader::glyph, .texture = atlas_.texture(), .finish = gl::Finish::plain},
                      corners, parameters);
    }
}

} // namespace tutti::engine
