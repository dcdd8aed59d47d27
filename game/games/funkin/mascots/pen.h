#pragma once

#include "engine/graphics/canvas.h"
#include "game/games/funkin/mascots/pose.h"

namespace tutti::playfields::funkin {

inline constexpr engine::Colour line_ink = engine::Colour::hex(0x150E2E);
inline constexpr engine::Colour cream = engine::Colour::hex(0xFFF4E2);
inline constexpr engine::Colour blush = engine::Colour::hex(0xFF6F96);

/// One shape of a drawing.
struct Blob {
    engine::Vec2 centre{};
    engine::Vec2 size{};
    float turn = 0;
    engine::Shape shape = engine::Shape::ellipse;
};

/// A triangle that points from the middle of its base to its tip.
Blob spike(engine::Vec2 base, engine::Vec2 tip, float width);
/// An ellipse between two points.
Blob petal(engine::Vec2 from, engine::Vec2 to, float width);

/// Draws cartoons: flat colours inside bold lines.
struct Pen {
    static constexpr float line_width = 7;

    engine::Canvas& canvas;
    /// Turns every colour toward a bruised blue, from 0 to 1.
    float gloom = 0;

    /// With one outline around them all.
    void inked(std::initializer_list<Blob> blobs, engine::Colour colour) const;
    /// With no outline.
    void flat(std::initializer_list<Blob> blobs, engine::Colour colour) const;
    void slab(engine::Vec2 centre, engine::Vec2 size, float radius, engine::Colour colour,
              float turn = 0) const;
    /// A curve that bows by `bend` radians: to the left of its way when positive.
    void stroke(engine::Vec2 from, engine::Vec2 to, float bend, float width = line_width,
                engine::Colour colour = line_ink) const;
    /// The same, outlined: an arm or a leg.
    void limb(engine::Vec2 from, engine::Vec2 to, float bend, float width, engine::Colour colour) const;

    /// `side` is -1 for the left one of a pair and 1 for the right; `lid` is the colour around it.
    void eye(const Pose& pose, engine::Vec2 centre, engine::Vec2 size, float side, engine::Colour iris,
             engine::Colour lid, float droop = 0) const;
    /// `top` is the middle of the upper lip.
    void mouth(const Pose& pose, engine::Vec2 top, float size) const;
    /// Held at `grip`, and pointing at `lips`.
    void microphone(engine::Vec2 grip, engine::Vec2 lips) const;

    engine::Colour tinted(engine::Colour colour) const;
};

} // namespace tutti::playfields::funkin
