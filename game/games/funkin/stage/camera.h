#pragma once

#include "game/games/funkin/stage/shot.h"
#include "game/games/game.h"
#include "game/play/events/effect_tracks.h"

namespace tutti::games::funkin {

class Troupe;

/// Films the stage as the chart's events direct. Where they never aim it, it follows whoever sings.
class Camera {
public:
    /// The troupe must outlive it. `speed` multiplies the pace of its glide.
    Camera(const charts::Chart& chart, const Troupe& troupe, double speed = 1);

    Shot shot(const Frame& frame) const;

private:
    const Troupe& troupe_;
    SongTime start_;
    std::optional<play::CameraTrack> own_track_;
};

} // namespace tutti::games::funkin
