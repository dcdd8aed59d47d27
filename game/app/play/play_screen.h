#pragma once

#include "game/app/now_playing/now_playing.h"
#include "game/app/play/opening.h"
#include "game/app/play/replay_deck.h"
#include "game/app/results/report.h"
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

/// A play from its count-in to its end, with pause, retry, a way past a long intro, and a deck for a replay.
class PlayScreen final : public ui::Screen, public Announcer {
public:
    /// With `loop`, the end of the song starts it again. Throws as `Stage` does.
    PlayScreen(ui::Shell& shell, stage::PlaySetup setup, stage::Preferences preferences, PlayHooks hooks,
               bool loop = false);

    /// Has a title card come before the first take. Call it before the screen is entered.
    void open_on_card() { opening_.emplace(shell_, stage_.setup(), stage_.preferences().look); }
    /// Starts a new take, once whatever is above this screen has closed.
    void retry(bool no_fail = false);
    /// Ends the take now, as quitting from the pause menu does.
    void abandon() { end(stage::Outcome::Ending::abandoned); }
    stage::Stage& stage() { return stage_; }
    /// What `PlayHooks::settled` made of the last take.
    const Report& report() const { return report_; }
    /// As the last take stood when it ended, before the notes that were left counted as missed.
    const play::Tally& last_tally() const { return last_tally_; }
    NowPlaying now_playing() const override;

    void enter() override;
    void leave() override;
    void handle(const InputEvent& event) override;
    bool reads_panels() const override { return !deck_; }
    bool is_keyed_feed() const override { return stage_.preferences().look.key_colour.has_value(); }
    void overhear(const InputEvent& event) override;
    void step(HostTime now) override;
    ui::Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) override;

private:
    enum class State { starting, opening, playing, paused, counting_in, over };

    bool is_running() const { return state_ == State::playing || state_ == State::counting_in; }
    ui::Metrics metrics() const;
    void begin();
    void handle_while_opening(const InputEvent& event);
    bool handle_command(const InputEvent& event);
    void follow_take();
    void count_in(HostTime now);
    bool can_skip() const;
    void skip();
    void pause();
    std::vector<ui::Option> pause_options();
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
    play::Tally last_tally_;
    std::optional<Opening> opening_;
    /// Of a replay.
    std::optional<ReplayDeck> deck_;
    std::atomic<bool> shows_deck_ = false;
    std::atomic<bool> offers_skip_ = false;
    /// When the count-in after a pause began, and how many of its ticks have sounded.
    std::atomic<HostTime> counting_since_{};
    std::size_t ticks_counted_ = 0;
};

} // namespace tutti::app
