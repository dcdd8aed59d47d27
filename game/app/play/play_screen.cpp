#include "game/app/play/play_screen.h"

#include "engine/platform/host.h"
#include "game/app/play/play_buttons.h"
#include "game/play/result_json.h"
#include "game/playfields/hud/feedback.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/menu_action.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace tutti::app {
namespace {

constexpr auto count_in_tick = 450ms;

/// How long past its end a play waits for notes that are not yet judged: one just before the end gets its
/// late window, and a player gets to finish a hold that crosses `to`, unless the part is about to start
/// again.
SongTime overtime_of(const stage::PlaySetup& setup, bool loop) {
    constexpr auto real_late_window = 300ms;
    const bool finishes_holds = setup.is_live() && setup.options.to && !loop;
    return std::chrono::round<SongTime>(real_late_window * setup.options.rate) +
           (finishes_holds ? setup.chart().notes->summary().longest_hold : SongTime{});
}

/// How long past its end a play goes on once all is judged: a full combo is celebrated to the end.
SongTime encore_of(const stage::Stage& stage, bool loop) {
    constexpr auto real_celebration = 2500ms;
    const stage::PlaySetup& setup = stage.setup();
    const SongTime over = setup.chart().notes->summary().last +
                          std::chrono::round<SongTime>(real_celebration * setup.options.rate);
    const bool celebrates = stage.session().tally().full_combo && !setup.options.to && !loop;
    return celebrates ? std::max(over - stage.end_time(), SongTime{}) : SongTime{};
}

void announce(const play::Result& result) {
    std::ostringstream text;
    {
        JsonWriter json(text);
        json.object([&] { play::write_result_fields(json, result); });
    }
    engine::host::announce_result(text.str());
}

} // namespace

PlayScreen::PlayScreen(ui::Shell& shell, stage::PlaySetup setup, stage::Preferences preferences,
                       PlayHooks hooks, bool loop)
    : shell_(shell), stage_(shell, std::move(setup), std::move(preferences)), hooks_(std::move(hooks)),
      loop_(loop), no_fail_(stage_.setup().no_fail || stage_.setup().options.autoplay) {
    if (stage_.audio().is_silent()) {
        shell_.notify("No music found: playing to a metronome");
    }
    if (stage_.setup().replay) {
        deck_.emplace(stage_);
    }
}

void PlayScreen::retry(bool no_fail) {
    if ((is_running() || state_ == State::paused) && stage_.session().finished()) {
        end(stage::Outcome::Ending::restarted);
    }
    if (no_fail && !std::exchange(no_fail_, true)) {
        stage::PlaySetup setup = stage_.setup();
        setup.no_fail = true;
        stage_.change(std::move(setup));
    }
    state_ = State::starting;
}

NowPlaying PlayScreen::now_playing() const {
    NowPlaying now = now_playing_on(stage_);
    now.state = state_ == State::opening ? NowPlaying::State::next : now.state;
    return now;
}

void PlayScreen::enter() {
    if (state_ == State::starting && opening_ && !stage_.has_take()) {
        stage_.browse(stage_.first_moment());
        state_ = State::opening;
    } else if (state_ == State::starting) {
        begin();
    } else if (state_ == State::paused) {
        state_ = State::counting_in;
        ticks_counted_ = 0;
        counting_since_ = HostClock::now();
        shell_.playback().wake();
    }
}

void PlayScreen::leave() {
    if (state_ == State::opening) {
        begin();
    }
    if (is_running() || state_ == State::paused) {
        abandon();
    }
    shell_.playback().pause();
}

void PlayScreen::handle(const InputEvent& event) {
    if (state_ == State::opening) {
        handle_while_opening(event);
        return;
    }
    if (!is_running() || (hooks_.shortcut && hooks_.shortcut(*this, event)) || handle_command(event)) {
        return;
    }
    if (deck_) {
        const ReplayDeck::Layout layout(metrics());
        deck_->handle(event, shows_deck_ ? &layout : nullptr);
    } else {
        stage_.handle(event);
    }
}

void PlayScreen::overhear(const InputEvent& event) {
    if (state_ == State::paused) {
        stage_.handle(event);
    }
}

void PlayScreen::step(HostTime now) {
    if (state_ == State::starting) {
        enter();
    }
    if (state_ == State::counting_in) {
        count_in(now);
    }
    if (state_ == State::opening && opening_ && opening_->is_over(now)) {
        begin();
    }
    if (state_ == State::playing || state_ == State::opening) {
        const playfields::Look& look = stage_.preferences().look;
        const bool is_held = state_ == State::playing && !stage_.playing();
        shows_deck_ = deck_ && (is_held || (look.hud == playfields::HudMode::full && !look.key_colour));
        stage_.step(now);
    }
    if (state_ == State::playing && stage_.playing()) {
        follow_take();
    }
}

ui::Pace PlayScreen::pace(HostTime now) const {
    if (state_ == State::counting_in || (state_ == State::playing && stage_.playing())) {
        return ui::Pace::playing;
    }
    return state_ == State::opening || (deck_ && deck_->is_stirred(now)) ? ui::Pace::animated
                                                                         : ui::Pace::still;
}

void PlayScreen::follow_take() {
    offers_skip_ = stage_.setup().is_live() && can_skip();
    const SongTime overtime =
        stage_.session().finished() ? encore_of(stage_, loop_) : overtime_of(stage_.setup(), loop_);
    if (stage_.session().tally().failed && !no_fail_ && !outcome_) {
        end(stage::Outcome::Ending::failed);
    } else if (!outcome_ && stage_.take().is_over()) {
        settle(stage_.take().conclude(stage::Outcome::Ending::completed));
    } else if (stage_.time() >= stage_.end_time() + overtime) {
        skip();
    } else if (stage_.interrupted()) {
        stage_.setup().is_live() ? pause() : stage_.resume(false);
    }
}

void PlayScreen::draw(Canvas& canvas, HostTime now) {
    const stage::StagePicture::Drawn drawn =
        shows_deck_ ? ReplayDeck::draw(canvas, stage_.picture(), now) : stage_.picture().draw(canvas, now);
    const playfields::Look& look = *drawn.view.look;
    const auto counted = std::chrono::round<SongTime>(now - counting_since_.load());
    if (const auto tick = counted / count_in_tick; tick >= 0 && tick < std::ssize(ui::countdown_effects)) {
        playfields::draw_countdown(canvas, {static_cast<int>(tick), counted % count_in_tick, count_in_tick},
                                   look, drawn.view.scene->playfield().hud_layout(canvas.size(), look));
    }
    if (look.hud == playfields::HudMode::full && !look.key_colour) {
        draw_pause_button(canvas);
        if (offers_skip_) {
            draw_skip_button(canvas, skip_button_area(ui::Metrics(canvas), drawn.view.scene->playfield(),
                                                      look, drawn.view.scene->chart().lanes));
        }
    }
    if (opening_) {
        opening_->draw(canvas, now);
    }
}

ui::Metrics PlayScreen::metrics() const {
    return ui::Metrics(shell_.window().drawable_size().vec(), shell_.window().pixel_density());
}

void PlayScreen::begin() {
    if (opening_) {
        opening_->hurry(HostTime{});
    }
    counting_since_ = HostTime{};
    stage_.start();
    state_ = State::playing;
}

void PlayScreen::handle_while_opening(const InputEvent& event) {
    if (ui::is_press(event, Key::escape) || stage_.loses_its_player(event)) {
        begin();
        pause();
    } else if (ui::is_any_press(event)) {
        opening_->hurry(event.time);
    }
}

bool PlayScreen::handle_command(const InputEvent& event) {
    const stage::Bindings& bindings = stage_.preferences().bindings;
    const auto is_free_press = [&](Key key) { return ui::is_press(event, key) && !bindings.uses(key); };
    const auto* pad = event.as<PadEvent>();
    const bool is_free_button = pad != nullptr && (deck_ || !bindings.uses(pad->button));
    const bool is_tap = event.as<PointerEvent>() != nullptr;
    const auto skip_area = [&] {
        return skip_button_area(metrics(), stage_.playfield(), stage_.preferences().look,
                                stage_.setup().chart().lanes);
    };

    if (ui::is_press(event, Key::escape) || (is_free_button && ui::is_start(event)) ||
        (is_tap && ui::is_press(event, pause_button_area(metrics()))) || stage_.loses_its_player(event)) {
        pause();
    } else if (is_free_press(ui::retry_key)) {
        retry();
    } else if (can_skip() && (is_free_press(Key::enter) || (is_free_button && ui::is_select(event)) ||
                              (is_tap && !deck_ && ui::is_press(event, skip_area())))) {
        skip();
    } else {
        return false;
    }
    return true;
}

void PlayScreen::count_in(HostTime now) {
    const bool waits_for_a_player = stage_.setup().is_live();
    if (waits_for_a_player && now < counting_since_.load() + count_in_tick * ticks_counted_) {
        return;
    }
    if (waits_for_a_player && ticks_counted_ < ui::countdown_effects.size()) {
        shell_.chime(ui::countdown_effects.at(ticks_counted_++));
        return;
    }
    counting_since_ = HostTime{};
    stage_.resume(false);
    state_ = State::playing;
}

bool PlayScreen::can_skip() const {
    return stage_.has_intro_to_skip() ||
           (stage_.session().finished() && stage_.end_time() - stage_.time() > 3s);
}

void PlayScreen::skip() {
    if (stage_.has_intro_to_skip() && stage_.time() < stage_.end_time()) {
        stage_.skip_intro();
    } else if (loop_) {
        retry();
    } else {
        end(stage::Outcome::Ending::completed);
    }
}

void PlayScreen::settle(stage::Outcome outcome) {
    if (hooks_.settled) {
        report_ = hooks_.settled(stage_.setup(), outcome);
    }
    outcome_ = std::move(outcome);
}

void PlayScreen::end(stage::Outcome::Ending ending) {
    state_ = State::over;
    last_tally_ = stage_.session().tally();
    offers_skip_ = false;
    if (stage::Outcome so_far = stage_.conclude(ending); !outcome_) {
        settle(std::move(so_far));
    }
    stage::Outcome outcome = std::exchange(outcome_, std::nullopt).value();
    outcome.ending = ending;
    announce(outcome.result);
    hooks_.ended(*this, outcome);
}

} // namespace tutti::app
