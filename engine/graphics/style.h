#pragma once

#include "engine/graphics/colour.h"
#include "engine/graphics/geometry.h"

#include <optional>

// How things are painted. Write these with designated initialisers; lengths are in the canvas's current
// units. Everywhere, `additive` runs from 0 (paint over) to 1 (add light) and costs nothing.

namespace tutti::engine {

/// Each fills the rectangle that it is given. Those with a direction point up before rotation.
enum class Shape { ellipse, triangle, diamond, star, spark, heart, chevron, arrow, dart, kite, hexagon };

/// A band of colour along an edge.
struct Stroke {
    Colour colour;
    float width = 0;
};

enum class Gradient { down, across };

struct Paint {
    Colour fill;
    /// Makes the fill a gradient that ends in this colour. It turns with the shape.
    std::optional<Colour> fill_to;
    Gradient gradient = Gradient::down;
    /// Lies inside the shape's edge, over the fill.
    Stroke outline;
    /// A second band, just inside the outline.
    Stroke inner_outline;
    /// Fades out over `width` outside the edge. In black it is a soft shadow.
    Stroke glow;
    float additive = 0;
    /// About the shape's centre.
    float rotation = 0;
    /// Draws the shape in square blocks of this size, as pixel art. 0 is smooth.
    float pixelate = 0;
};

/// A corner of a quad.
struct Corner {
    Vec2 position{};
    Colour colour;
};

/// A cut across a ribbon.
struct RibbonPoint {
    Vec2 left{};
    Vec2 right{};
    Colour colour;
};

struct RibbonStyle {
    /// Both sides fade from this colour to the ribbon's over `width`.
    Stroke edge;
    float additive = 0;
};

/// Recolours a picture whose channels are masks: a pixel becomes R * red + G * green + B * blue.
struct Palette {
    Colour red;
    Colour green = white;
    Colour blue;
};

struct ImageStyle {
    /// The part to draw, in the texture's pixels. Empty means all.
    Rect source;
    Colour tint = white;
    float additive = 0;
    /// About the centre of the destination, after any flip.
    float rotation = 0;
    bool flip_x = false;
    bool flip_y = false;
    std::optional<Palette> palette;
};

/// Weights of the one typeface, and a fixed-width face for diagnostics.
enum class Font { regular, medium, bold, heavy, mono };

enum class Align { left, centre, right };

/// What a text's y means: the top of its capitals, their middle, or the baseline.
enum class Anchor { top, middle, baseline };

/// Digits always have one width and one kerning, so a running score does not jitter.
struct TextStyle {
    /// The em. Capitals are about 0.73 of it.
    float size = 24;
    Font font = Font::medium;
    Colour colour = white;
    Align align = Align::left;
    Anchor anchor = Anchor::middle;
    /// A longer line ends in an ellipsis. 0 is no limit.
    float max_width = 0;
    /// Extra space between letters, in ems. A line in a script whose letters join gets none.
    float tracking = 0;
    /// Lies outside the letters; at most 0.15 em wide.
    Stroke outline;
    /// A soft shadow just below the letters.
    Colour shadow;
    /// Makes the colour a gradient that ends in this one at the baseline.
    std::optional<Colour> colour_to;
    /// From one line of a paragraph to the next, in ems.
    float line_height = 1.4F;
};

/// Stretches, zooms and rotates about `pivot`, then translates.
struct Transform {
    Vec2 translate{};
    float zoom = 1;
    float rotation = 0;
    Vec2 pivot{};
    /// For squash and stretch; {-1, 1} mirrors.
    Vec2 stretch{1, 1};
    /// Leans what is upright to the right, as italics: this far across for each unit up.
    float slant = 0;
};

} // namespace tutti::engine
