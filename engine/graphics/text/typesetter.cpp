#include "engine/graphics/text/typesetter.h"

#include <utf8cpp/utf8.h>

namespace tutti::engine {
namespace {

constexpr char32_t ellipsis = U'…';
constexpr char32_t replacement_character = U'\uFFFD';
/// These are in ems.
constexpr float capital_height = 0.73F;
constexpr float widest_outline = 0.15F;
constexpr float shadow_drop = 0.06F;
constexpr float shadow_softness = 0.14F;
/// Pixels. Text up to this size is sharper with its baseline between two rows of pixels.
constexpr float largest_snapped_em = 28;
/// Lets a text fit the width that was measured for it, despite rounding.
constexpr float width_tolerance = 1.0001F;

/// Takes one character off the front. A byte that is not UTF-8 becomes U+FFFD, a control character a space.
char32_t take_character(std::string_view& text) {
    const std::string_view longest = text.substr(0, 4);
    auto next = longest.begin();
    if (utf8::find_invalid(longest.begin(), longest.end()) == next) {
        text.remove_prefix(1);
        return replacement_character;
    }
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - longest.begin()));
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    return control ? U' ' : character;
}

/// Joiners, direction marks, variation selectors and the byte order mark.
bool is_invisible(char32_t character) {
    return (character >= 0x200B && character <= 0x200F) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

/// Chinese and Japanese have no spaces: a line may break before any character but a closing mark.
bool may_begin_line(char32_t character) {
    constexpr char32_t first_east_asian = 0x2E80;
    constexpr std::u32string_view closing = U"、。，．！？」』）ーっゃゅょッャュョ";
    return character >= first_east_asian && closing.find(character) == std::u32string_view::npos;
}

float part_before(Align align) {
    return align == Align::left ? 0 : (align == Align::centre ? 0.5F : 1);
}

float ems_to_baseline(Anchor anchor) {
    return anchor == Anchor::baseline ? 0 : (anchor == Anchor::middle ? capital_height / 2 : capital_height);
}

} // namespace

float Typesetter::line_width(std::string_view text, const TextStyle& style) {
    return fit(text, style, false).width;
}

float Typesetter::draw_line(std::string_view text, Vec2 position, const TextStyle& style) {
    const Line line = fit(text, style, false);
    draw(line, position, style);
    return line.width;
}

float Typesetter::paragraph_height(std::string_view text, float width, const TextStyle& style) {
    float height = 0;
    while (!text.empty()) {
        take_line(text, width, style);
        height += style.line_height * style.size;
    }
    return height;
}

float Typesetter::draw_paragraph(std::string_view text, const Rect& area, const TextStyle& style) {
    TextStyle line_style = style;
    line_style.anchor = Anchor::middle;
    line_style.max_width = area.width;
    const float step = style.line_height * style.size;
    float height = 0;
    bool last = false;
    while (!text.empty() && !last) {
        const std::string_view line = take_line(text, area.width, style);
        last = area.height > 0 && height + 2 * step > area.height * width_tolerance;
        const Vec2 position{area.x + area.width * part_before(style.align), area.y + height + step / 2};
        draw(fit(line, line_style, last && !text.empty()), position, line_style);
        height += step;
    }
    return height;
}

float Typesetter::advance(char32_t character, const TextStyle& style) {
    return is_invisible(character)
               ? 0
               : (atlas_.glyph(style.font, character).advance + style.tracking) * style.size;
}

Typesetter::Line Typesetter::fit(std::string_view text, const TextStyle& style, bool always_ellipsis) {
    const bool limited = style.max_width > 0;
    const float limit = style.max_width * width_tolerance;
    const float ellipsis_width = limited ? advance(ellipsis, style) : 0;
    // Tracking goes between letters, so there is one fewer of it than of them.
    float width = -style.tracking * style.size;
    Line shortened{{}, ellipsis_width + width <= limit, std::min(ellipsis_width + width, limit)};
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t character = take_character(rest);
        width += advance(character, style);
        if (limited && width > limit) {
            return shortened;
        }
        if (character != U' ' && width + ellipsis_width <= limit) {
            shortened = {text.substr(0, text.size() - rest.size()), true, width + ellipsis_width};
        }
    }
    return always_ellipsis ? shortened : Line{text, false, text.empty() ? 0 : width};
}

/// Takes the first line of a paragraph off the front: always at least one character.
std::string_view Typesetter::take_line(std::string_view& text, float width, const TextStyle& style) {
    const std::size_t newline = std::min(text.find('\n'), text.size());
    std::size_t end = newline;
    std::size_t last_break = 0;
    float used = -style.tracking * style.size;
    bool after_space = false;
    for (std::string_view rest = text.substr(0, newline); !rest.empty();) {
        const std::size_t start = newline - rest.size();
        const char32_t character = take_character(rest);
        const bool space = character == U' ';
        if (!space && (after_space || may_begin_line(character))) {
            last_break = start;
        }
        after_space = space;
        used += advance(character, style);
        if (!space && start > 0 && used > width * width_tolerance) {
            end = last_break > 0 ? last_break : start;
            break;
        }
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
    if (placement.upright() && em <= largest_snapped_em) {
        placement.origin.y = std::round(placement.origin.y);
    }
    const auto ink = [&](Colour colour) { return painter_.premultiplied(colour, style.additive); };
    const float outline =
        style.outline.width > 0 ? std::min(style.outline.width / style.size, widest_outline) * em : 0;
    // Each coat goes over the whole line before the next, or an outline would bite the letter before it.
    const Colour shadow = painter_.premultiplied(style.shadow, 0);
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
    float pen = 0;
    const auto draw_glyph = [&](char32_t character) {
        Glyph& glyph = atlas_.glyph(style.font, character);
        const Vec2 origin{pen + glyph.indent, coat.drop / em};
        pen += glyph.advance + style.tracking;
        const Vec2 centre = placement(origin);
        constexpr float widest_glyph = 4;
        if (!painter_.state().clip.inset(-widest_glyph * em).contains(centre)) {
            return;
        }
        const GlyphCell& cell = atlas_.cell(glyph, em);
        if (cell.source.empty()) {
            return;
        }
        const Vec2 trim = cell.source.size() / cell.area.size() * unused;
        const auto points = corners_of(cell.area.inset(unused));
        const auto sources = corners_of(cell.source.inset(trim.x, trim.y));
        gl::Corners corners;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = {placement(origin + points[index]), sources[index],
                              mix(coat.bottom, coat.top, -points[index].y / capital_height)};
        }
        painter_.draw({gl::Shader::glyph, atlas_.texture()}, corners, parameters);
    };
    for (std::string_view rest = line.text; !rest.empty();) {
        if (const char32_t character = take_character(rest); !is_invisible(character)) {
            draw_glyph(character);
        }
    }
    if (line.ellipsis) {
        draw_glyph(ellipsis);
    }
}

} // namespace tutti::engine
