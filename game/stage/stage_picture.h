#pragma once

#include "engine/audio/clock_line.h"
#include "engine/base/triple_buffer.h"
#include "game/playfields/scene.h"
#include "game/stage/play_setup.h"
#include "game/ui/screen.h"

namespace tutti::stage {

/// All that the drawing thread is told of a play.
struct StageView {
    std::shared_ptr<playfields::Scene> scene;
    std::shared_ptr<const playfields::Look> look;
    play::Snapshot play;
    /// The song time that the player hears.
    engine::ClockLine clock;
    /// How far ahead of that to draw.
    SongTime lead{};
    SongTime start{};
    SongTime end{};
    bool playing = false;
    /// As `Stage::speed`.
    double speed = 1;
    /// Whether the lanes show their keys at the start.
    bool shows_keys = false;
};

/// Where a play crosses from the main thread to the drawing thread. Neither waits for the other.
class StagePicture {
public:
    // The main thread fills in every field of the next view, then publishes it.
    StageView& next_view() { return views_.back(); }
    void publish() { views_.publish(); }

    /// What was drawn, for an interface that is drawn over it. Valid until the next `draw`.
    struct Drawn {
        const StageView& view;
        SongTime time;
    };
    /// `least_hud_scale` is as a `Frame` has it.
    Drawn draw(engine::Canvas& canvas, HostTime now, float least_hud_scale = 0);

private:
    TripleBuffer<StageView> views_;
    engine::ClockSmoother clock_;
    play::Snapshot run_up_;
};

/// How far `time` is from `start` to `end`, from 0 to 1.
float progress_between(SongTime start, SongTime end, SongTime time);

/// The look of a play, with what follows from its setup.
playfields::Look look_for(const PlaySetup& setup, playfields::Look look);

} // namespace tutti::stage
