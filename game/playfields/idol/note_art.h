#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/note_cues.h"
#include "game/playfields/idol/note_sprites.h"
#include "game/playfields/playfield.h"
#include "game/ui/theme.h"

namespace tutti::playfields {

/// Of a flick to the right: well apart from the coral of a mine.
inline constexpr Colour flick_orange = Colour::hex(0xFF9650);

/// All that a painter needs to draw one head or node.
struct NoteArt {
    const NoteSprite& sprite;
    Spot spot;
    /// In note widths.
    float lane_width = 1;
    /// As `Look::note_shape`.
    int shape = 0;
    /// The note's own, already dimmed if it is lost.
    Colour colour;
    /// A richer shade of it, for the foot of a gradient.
    Colour shade;
    /// White, or grey if the note is lost.
    Colour highlight;
    /// Whether it may glow: not when lost, fake, in a crowd or over a key colour.
    bool luminous = true;
    /// From 0 to 1, over and over, for what bobs or turns.
    float cycle = 0;
    /// The direction of its lane on the screen, from where notes appear to the line.
    float heading = engine::quarter_turn;

    const charts::NoteDetails& details() const { return *sprite.owner->details; }
    /// Lengths are in note widths.
    Rect area(float width, float height, Vec2 offset = {}) const {
        return Rect::around(spot.centre + offset * spot.size, Vec2(width, height) * spot.size);
    }
    engine::Stroke stroke(Colour paint, float width) const { return {paint, width * spot.size}; }
    /// A dark line around a note, which sets it off from a bright background.
    engine::Stroke edge(float width) const { return stroke(theme::night, width); }
    engine::Stroke halo(float width) const {
        return luminous ? stroke(shade.faded(0.9F), width) : engine::Stroke{};
    }
    /// The colour moved towards the highlight.
    Colour tint(float amount) const { return mix(colour, highlight, amount); }
};

/// Notes that look the same on all three playfields. `size` is in note widths.
void draw_mine(Canvas& canvas, const NoteArt& art, float size);
void draw_finale_star(Canvas& canvas, const NoteArt& art, float size);
/// The rim of a round note that shows from behind the one before it, `depth` pixels nearer.
void draw_crescent(Canvas& canvas, const NoteArt& art, float depth);

} // namespace tutti::playfields
