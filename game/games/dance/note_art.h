#pragma once

#include "engine/graphics/style.h"
#include "game/games/dance/pad.h"
#include "game/playfields/playfield.h"

/// The shapes of notes. All are opaque, so that they key out whole.
namespace tutti::playfields::dance {

/// The bare outline of a face, which notes, receptors and flashes all share. A gradient runs from its tip.
void draw_face(engine::Canvas& canvas, const Face& face, const Spot& spot, engine::Paint paint);

struct Step {
    Spot spot;
    engine::Colour colour;
    /// Of the bright line inside its edge.
    engine::Colour rim;
    /// A lift, which is released instead of pressed.
    bool hollow = false;
    /// Leaves out the inlay, for a note that is mostly covered.
    bool plain = false;
    /// From 0 to 1: the inlay shines on the beat.
    float shine = 0;
};

void draw_step(engine::Canvas& canvas, const Face& face, const Step& step);
/// `beat` turns it.
void draw_mine(engine::Canvas& canvas, const Spot& spot, engine::Colour colour, double beat);
/// A judged point along a hold.
void draw_knot(engine::Canvas& canvas, const Spot& spot, engine::Colour colour);
/// Goes over a note that is flicked.
void draw_flick_mark(engine::Canvas& canvas, const Spot& spot, charts::Direction direction);

} // namespace tutti::playfields::dance
