#pragma once

#include "game/games/dance/layout.h"

namespace tutti::playfields::dance {

/// One track's row of receptors, for one frame.
struct Receptors {
    const Frame& frame;
    const charts::Chart& chart;
    const Pad& pad;
    Track track;
    int side = 0;

    /// The receptors themselves and the lights of pressed lanes, which go under the notes.
    void draw(engine::Canvas& canvas) const;
    /// What answers a step, which goes over them: flashes, bursts, how a hold ended, and the key labels.
    void draw_answers(engine::Canvas& canvas) const;
};

} // namespace tutti::playfields::dance
