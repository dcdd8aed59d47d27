#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/drawing.h"

namespace tutti::playfields {

inline constexpr Colour line_ink = Colour::hex(0x150E2E);
inline constexpr Colour cream = Colour::hex(0xFFF4E2);
inline constexpr Colour blush = Colour::hex(0xFF6F96);

/// One shape of a drawing.
struct Blob {
    Vec2 centre{};
    Vec2 size{};
    float turn = 0;
    Shape shape = Shape::ellipse;
};

/// A triangle that points from the middle of its base to its tip.
Blob spike(Vec2 base, Vec2 tip, float width);
/// An ellipse between two points.
Blob petal(Vec2 from, Vec2 to, float width);

/// Draws cartoons: flat colours inside bold lines.
struct Pen {
    static constexpr float line_width = 7;

    Canvas& canvas;
    /// Turns every colour toward a bruised blue, from 0 to 1.
    float gloom = 0;

    /// With one outline around them all.
    void inked(std::initializer_list<Blob> blobs, Colour colour) const;
    /// With no outline.
    void flat(std::initializer_list<Blob> blobs, Colour colour) const;
    void slab(Vec2 centre, Vec2 size, float radius, Colour colour) const;
    /// A curve that bows by `bend` radians: to the left of its way when positive.
    void stroke(Vec2 from, Vec2 to, float bend, float width = line_width, Colour colour = line_ink) const;
    /// The same, outlined: an arm or a leg.
    void limb(Vec2 from, Vec2 to, float bend, float width, Colour colour) const;

    /// Held at `grip`, and pointing at `lips`.
    void microphone(Vec2 grip, Vec2 lips) const;

    Colour tinted(Colour colour) const;
};

} // namespace tutti::playfields
