#pragma once

#include "game/play/rules/rule_set.h"
#include "game/playfields/hud/panels.h"
#include "game/playfields/playfield.h"

#include <string>

namespace tutti::playfields {

/// The interface that all playfields share.
///
/// In pixels of a 720-high screen, the song and score panel is 264 by 64 in the left corner, and the gauges
/// are 212 wide in the right one, clear of the pause button. `HudLayout` places the rest.
class Hud {
public:
    /// The chart must outlive it.
    Hud(const charts::Song& song, const charts::Chart& chart, const play::RuleSet& rules);

    /// The judgement and the combo, which go under the notes so as never to hide one.
    void draw_callouts(Canvas& canvas, const Frame& frame, const HudLayout& layout) const;
    /// The rest, as far as `Look::hud` asks for it. `progress` runs from 0 to 1 over the song.
    void draw_panels(Canvas& canvas, const Frame& frame, const HudLayout& layout, float progress) const;

private:
    const charts::Chart* chart_;
    const play::RuleSet& rules_;
    SongCaption song_;
};

} // namespace tutti::playfields
