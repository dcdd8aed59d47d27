#pragma once

#include "engine/graphics/painter.h"
#include "engine/graphics/text/glyph_atlas.h"
#include "engine/graphics/text/shaper.h"

namespace tutti::engine {

/// Measures, breaks and draws text for a Canvas.
class Typesetter {
public:
    explicit Typesetter(Painter& painter) : painter_(painter), atlas_(painter.renderer()) {}

    /// What fits of a text. It lasts until the next is shaped.
    struct Line {
        std::string_view text;
        ShapedLine shaped;
        float width = 0;
    };

    Line fit(std::string_view text, const TextStyle& style,
             TextDirection direction = TextDirection::of_first_letter, bool always_ellipsis = false);
    /// Takes the first line of a paragraph off the front: always at least one cluster.
    std::string_view take_line(std::string_view& text, float width, const TextStyle& style);
    void draw(const Line& line, Vec2 position, const TextStyle& style);

private:
    /// One coat of a line: its shadow, its outline or its letters. Lengths are pixels.
    struct Coat {
        Colour top;
        Colour bottom;
        float grow = 0;
        float softness = 1;
        float drop = 0;
        bool hollow = false;
    };

    Line set(std::string_view text, const TextStyle& style, TextDirection direction, bool ellipsis);
    void draw_coat(const Line& line, const Affine& placement, const TextStyle& style, const Coat& coat);

    Painter& painter_;
    Shaper shaper_;
    GlyphAtlas atlas_;
};

} // namespace tutti::engine
