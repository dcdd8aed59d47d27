#pragma once

#include "charts/beat_grid.h"
#include "game/app/practice/loop.h"
#include "game/stage/stage.h"

namespace tutti::app {

/// A stage with the controls of a tape deck. Every jump starts judging afresh, and nobody ever fails.
class Transport {
public:
    /// Starts playing. The setup's `from` and `to` become the loop. Throws as `Stage` does.
    Transport(ui::Shell& shell, const stage::PlaySetup& setup, stage::Preferences preferences,
              std::shared_ptr<playfields::Scene> scene = nullptr);

    enum class Arrival { none, loop_end, song_end };
    /// Follows the clock. At the song's end it pauses; at the loop's, it is for the caller to `restart`.
    Arrival step(HostTime now);

    /// Gives a person a run-up. At the end of the song it restarts.
    void play();
    void pause();
    /// Playing or paused as it was.
    void go_to(SongTime time);
    void step_by(charts::GridStep step, int direction);
    void play_from(SongTime time);
    void run_up_to(SongTime time);
    /// Plays from a run-up before the loop's start, or from the top.
    void restart();
    /// Ends the take. Notes past the end of the loop are no part of it.
    stage::Outcome conclude();

    /// An end of the loop that would leave nothing between them clears the other.
    void set_loop_start(SongTime time);
    void set_loop_end(SongTime time);
    void clear_loop() { loop_ = {}; }
    void set_rate(double rate);
    void set_autoplay(bool autoplay);
    /// Goes on with another reading of the chart, keeping the position, the loop, the rate and autoplay.
    void adopt(stage::PlaySetup setup, std::shared_ptr<playfields::Scene> scene);

    stage::Stage& stage() { return stage_; }
    const stage::Stage& stage() const { return stage_; }
    const charts::Chart& chart() const { return stage_.setup().chart(); }
    const Loop& loop() const { return loop_; }
    /// Whether a person's keys and fingers count at this moment.
    bool judging() const { return stage_.playing() && stage_.setup().is_live(); }

private:
    void change(stage::PlaySetup setup, std::shared_ptr<playfields::Scene> scene = nullptr);

    stage::Stage stage_;
    Loop loop_;
    /// The picture is not that of the take that was paused.
    bool browsing_ = false;
};

} // namespace tutti::app
