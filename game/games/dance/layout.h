#pragma once

#include "game/games/dance/pad.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields::dance {

/// One side's lanes on the screen, in pixels.
struct Track {
    /// The middle of the row of receptors.
    engine::Vec2 origin{};
    float middle_lane = 0;
    /// From one lane to the next, which is also the width of a note.
    float pitch = 0;
    /// Of all the lanes that are drawn.
    float width = 0;
    /// From the receptors down to where notes appear; negative when they fall.
    float travel = 0;

    engine::Vec2 point(float lane, float approach) const {
        return origin + engine::Vec2((lane - middle_lane) * pitch, approach * travel);
    }
    Spot spot(float lane, float approach) const { return {point(lane, approach), pitch}; }
    /// 1 if notes come from below, else -1.
    float upstream() const { return travel > 0 ? 1 : -1; }
};

/// Where the dance playfield lies on a screen: the player's lanes in the middle, and those of sides that
/// play themselves smaller, in the margins.
class Layout {
public:
    Layout(engine::Vec2 screen, const Look& look, const charts::Lanes& lanes, const Pad& pad);

    /// Sides that share lanes have one track.
    int track_count() const { return lanes_->shared ? 1 : lanes_->sides; }
    Track track(int side) const;
    /// The distance of one beat at 1x.
    float arrow_height() const { return arrow_height_; }
    /// The lowest approach at which a note still shows.
    float behind() const;

    HudLayout hud() const;

private:
    /// The y that lies this far from the receptors' edge of the screen.
    float from_edge(float distance) const { return downscroll_ ? screen_.y - distance : distance; }

    const charts::Lanes* lanes_;
    engine::Vec2 screen_;
    float scale_;
    bool downscroll_;
    /// The lanes reach under the HUD's panels, so the receptors stand clear of them.
    bool under_panels_ = false;
    float arrow_height_ = 0;
    Track player_;
};

} // namespace tutti::playfields::dance
