#pragma once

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
    Hud(const charts::Song& song, const charts::Chart& chart, charts::RulesKind rules);

    /// Draws as much as `Look::hud` asks for. `progress` runs from 0 to 1 over the song.
    void draw(engine::Canvas& canvas, const Frame& frame, const HudLayout& layout, float progress) const;

private:
    const charts::Chart* chart_;
    charts::RulesKind rules_;
    std::string title_;
    std::string difficulty_;
};

} // namespace tutti::playfields
