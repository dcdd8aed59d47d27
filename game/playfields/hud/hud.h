#pragma once

#include "game/playfields/hud/hud_frame.h"

namespace tutti::playfields {

/// The interface of a play: the parts that all playfields share, around those that each draws in its own
/// manner.
class Hud {
public:
    /// The chart must outlive it.
    Hud(const charts::Song& song, const charts::Chart& chart, const play::RuleSet& rules);

    /// As far as `Look::hud` asks for it. `lively` is the frame as it is without reduced motion, and
    /// `progress` runs from 0 to 1 over the song.
    void draw(Canvas& canvas, const Frame& frame, const Frame& lively, Playfield& playfield,
              float progress) const;

private:
    HudFrame frame_for(Canvas& canvas, const Frame& frame, const HudLayout& layout, float progress) const;

    const charts::Chart* chart_;
    const play::RuleSet& rules_;
    SongCaption song_;
};

} // namespace tutti::playfields
