#pragma once

#include "game/games/funkin/keys.h"
#include "game/games/game.h"
#include "game/playfields/columns/pointers.h"

namespace tutti::games::funkin {

class ModArt;

/// One thing to draw.
struct Piece {
    KeyFace key;
    Spot spot;
    /// Darkens it, from 0 to 1. Nothing is dimmed by opacity, which a chroma key would tear.
    float shade = 0;
    /// It lies over a key colour.
    bool keyed = false;
    /// It lies mostly under another note, so it is not worth a shadow.
    bool crowded = false;
    std::optional<Colour> key_colour;
};

enum class ReceptorState : std::uint8_t { resting, pressed, confirming };

/// The look of plain notes and receptors, which a mod may replace.
class KeyArt {
public:
    virtual ~KeyArt() = default;

    /// Comes before the rest of a frame, with the colour that it will be keyed by.
    virtual void keep_clear_of(std::optional<Colour> /*key_colour*/) const {}

    /// `age` is the real seconds that it has been in this state.
    virtual void draw_receptor(Canvas& canvas, const Piece& piece, ReceptorState state, float age) const = 0;
    virtual void draw_head(Canvas& canvas, const Piece& piece) const = 0;
    /// Through two or more points, from the head's end.
    virtual void draw_sustain(Canvas& canvas, const Piece& piece, std::span<const Vec2> points) const = 0;
    /// Returns whether it has a splash of its own, even one that has ended. `seed` picks among several.
    virtual bool draw_splash(Canvas& /*canvas*/, const Piece& /*piece*/, float /*age*/,
                             std::uint64_t /*seed*/) const {
        return false;
    }
    /// The art of a type of note, if the mod has one for it.
    virtual const KeyArt* of_type(std::string_view /*type*/) const { return nullptr; }
    /// For `Paint::pixelate`, so that other drawing matches a note of this size.
    virtual float block(float /*note_size*/) const { return 0; }
};

/// Tutti's own `normal` or `pixel` style.
std::unique_ptr<KeyArt> make_drawn_keys(bool pixel, columns::Pointer pointer = columns::Pointer::arrow);

/// The mod's own if the chart has a note skin, else Tutti's. `art` must outlive it.
std::unique_ptr<KeyArt> make_key_art(const charts::Chart& chart, ModArt& art);

} // namespace tutti::games::funkin
