#pragma once

#include "game/games/dance/pad.h"
#include "game/games/game.h"

/// The shapes of notes. All are opaque, so that they key out whole.
namespace tutti::games::dance {

/// The bare outline of a face, which notes, receptors and flashes all share. A gradient runs from its tip.
void draw_face(Canvas& canvas, const Face& face, const Spot& spot, Paint paint);

/// What is printed on a corner or a centre panel.
void draw_panel_mark(Canvas& canvas, const Face& face, const Spot& spot, Colour colour);

struct Step {
    Spot spot;
    Colour colour;
    /// Of the bright line inside its edge.
    Colour rim;
    /// A lift, which is released instead of pressed.
    bool hollow = false;
    /// Leaves out the inlay, for a note that is mostly covered.
    bool plain = false;
    /// From 0 to 1: the inlay shines on the beat.
    float shine = 0;
};

void draw_step(Canvas& canvas, const Face& face, const Step& step);
/// A judged point along a hold.
void draw_knot(Canvas& canvas, const Spot& spot, Colour colour);

} // namespace tutti::games::dance
