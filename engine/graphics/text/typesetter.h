#pragma once

#include "engine/graphics/painter.h"
#include "engine/graphics/text/glyph_atlas.h"

namespace tutti::engine {

/// Measures, breaks and draws text for a Canvas, one glyph after another from left to right.
class Typesetter {
public:
    explicit Typesetter(Painter& painter) : painter_(painter), atlas_(painter.renderer()) {}

    float line_width(std::string_view text, const TextStyle& style);
    float draw_line(std::string_view text, Vec2 position, const TextStyle& style);
    float paragraph_height(std::string_view text, float width, const TextStyle& style);
    float draw_paragraph(std::string_view text, const Rect& area, const TextStyle& style);

private:
    /// What fits of a text.
    struct Line {
        std::string_view text;
        bool ellipsis = false;
        float width = 0;
    };

    /// One coat of a line: its shadow, its outline or its letters. Lengths are pixels.
    struct Coat {
        Colour top;
        Colour bottom;
        float grow = 0;
        float softness = 1;
        float drop = 0;
        bool hollow = false;
    };

    float advance(char32_t character, const TextStyle& style);
    Line fit(std::string_view text, const TextStyle& style, bool always_ellipsis);
    std::string_view take_line(std::string_view& text, float width, const TextStyle& style);
    void draw(const Line& line, Vec2 position, const TextStyle& style);
    void draw_coat(const Line& line, const Affine& placement, const TextStyle& style, const Coat& coat);

    Painter& painter_;
    GlyphAtlas atlas_;
};

} // namespace tutti::engine
