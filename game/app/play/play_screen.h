#pragma once

#include "game/app/now_playing/now_playing.h"
#include "game/app/results/result_card.h"
#include "game/stage/stage.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::app {

class PlayScreen;

/// What whoever opened a play hears of it.
struct PlayHooks {
    /// The take is over. The screen stays open, to be retried or closed, unless the window is closing. A take
    /// that was restarted is heard of only if it was played through.
    std::function<void(PlayScreen&, const stage::Outcome&)> ended;
    /// Hears each take's outcome once, as soon as it stands: for one that is played through, before the
    /// outro.
    std::function<Report(const stage::PlaySetup&, const stage::Outcome&)> settled;
    /// The player changed the note speed or the chart's offset in the pause menu.
    std::function<void(const stage::Stage&)> adjusted;
    /// Sees every event first, and returns whether it used it.
    std::function<bool(PlayScreen&, const InputEvent&)> shortcut;
    /// More rows for the pause menu, above its last.
    std::vector<ui::Option> pause_options;
};

/// A play from its count-in to its end, with pause, retry, and a way past a long intro.
class PlayScreen final : public ui::Screen, public Announcer {
public:
    /// With `loop`, the end of the song starts it again. Throws as `Stage` does.
    PlayScreen(ui::Shell& shell, stage::PlaySetup setup, stage::Preferences preferences, PlayHooks hooks,
               bool loop = false);

    /// Starts a new take, once whatever is above this screen has closed.
    void retry(bool no_fail = false);
    /// Ends the take now, as quitting from the pause menu does.
    void abandon() { end(stage::Outcome::Ending::abandoned); }
    stage::Stage& stage() { return stage_; }
    /// What `PlayHooks::settled` made of the last take.
    const Report& report() const { return report_; }
    NowPlaying now_playing() const override { return now_playing_on(stage_); }

    void enter() override;
    void leave() override;
    void handle(const InputEvent& event) override;
    bool reads_panels() const override { return true; }
    void overhear(const InputEvent& event) override;
    void step(ui::HostTime now) override;
    ui::Pace pace(ui::HostTime /*now*/) const override {
        return is_running() ? ui::Pace::playing : ui::Pace::still;
    }
    void draw(engine::Canvas& canvas, ui::HostTime now) override;

private:
    enum class State { starting, playing, paused, counting_in, over };

    bool is_running() const { return state_ == State::playing || state_ == State::counting_in; }
    bool handle_command(const InputEvent& event);
    void count_in(ui::HostTime now);
    bool can_skip() const;
    void skip();
    void pause();
    std::vector<ui::Option> pause_options();
    void adjust(const std::function<void(stage::Preferences&)>& change);
    void settle(stage::Outcome outcome);
    void end(stage::Outcome::Ending ending);

    ui::Shell& shell_;
    stage::Stage stage_;
    PlayHooks hooks_;
    bool loop_;
    bool no_fail_;
    State state_ = State::starting;
    /// Of this take, once nothing that the player does can change it.
    std::optional<stage::Outcome> outcome_;
    Report report_;
    std::atomic<bool> offers_skip_ = false;
    /// When the count-in after a pause began, and how many of its ticks have sounded.
    std::atomic<ui::HostTime> counting_since_{};
    std::size_t ticks_counted_ = 0;
};

} // namespace tutti::app
