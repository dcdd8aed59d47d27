#include "game/app/playlist/playlist_screen.h"

#include "engine/base/text.h"
#include "game/app/play/round.h"
#include "game/app/play/title_card.h"
#include "game/stage/preferences.h"
#include "game/ui/figures.h"
#include "game/ui/theme.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"

#include <fmt/format.h>

#include <utility>

namespace tutti::app {

PlaylistScreen::PlaylistScreen(ui::Shell& shell, profile::Profile& profile, Playlist playlist)
    : MenuScreen(shell), profile_(profile), playlist_(std::move(playlist)),
      order_(playlist_.songs.size(),
             {.shuffle = playlist_.shuffle, .repeat = playlist_.repeat, .seed = std::random_device{}()}),
      look_(profile.in_force().look),
      buttons_(shell, {{"Quit", Key::escape, [this] { close(); }},
                       {"Previous", Key::page_up, [this] { skip(Skip::back); }},
                       {"Next", Key::page_down, [this] { skip(Skip::forward); }},
                       {"Continue", Key::none, [this] { go_on(); }}}),
      sleeve_(look_.key_colour, [&shell] { shell.drawing().request_frame(); }) {
    buttons_.select(3);
}

std::shared_ptr<const NextSong> PlaylistScreen::next_song() {
    collect_prepared();
    // On its title card, it is the song itself that is announced.
    return phase_ == Phase::playing || phase_ == Phase::result ? next_ : nullptr;
}

void PlaylistScreen::on_enter() {
    if (phase_ != Phase::playing) {
        shell_.playback().pause();
        begin(Phase::loading);
    } else if (const auto direction = std::exchange(ended_by_, std::nullopt)) {
        skip(*direction);
    } else if ((report_ = std::exchange(ended_with_, std::nullopt))) {
        begin(Phase::result);
    } else {
        close();
    }
}

void PlaylistScreen::on_event(const InputEvent& event) {
    // A player who is still hitting the last notes means nothing by it.
    constexpr std::chrono::milliseconds deaf_after_song{500};
    const ui::MenuAction action = ui::menu_action(event);
    if (phase_ == Phase::playing) {
        return;
    }
    if (const ui::MenuSteps steps(action); steps.pages != 0) {
        skip(steps.pages < 0 ? Skip::back : Skip::forward);
    } else if (phase_ == Phase::result && event.time < phase_began_ + deaf_after_song) {
        return;
    } else if (action == ui::MenuAction::back) {
        close();
    } else if (action != ui::MenuAction::none || event.as<PointerEvent>() != nullptr) {
        if (std::exchange(buttons_shown_, true) || action == ui::MenuAction::accept) {
            buttons_.handle(event);
        }
    }
}

void PlaylistScreen::on_step(HostTime now) {
    if (phase_ == Phase::playing) {
        return;
    }
    load_upcoming();
    if (phase_ != Phase::loading) {
        if (now - phase_began_ >= playlist_.interlude) {
            go_on();
        }
    } else if (upcoming_) {
        begin(Phase::title);
    } else if (!order_.upcoming()) {
        finish();
    }
}

void PlaylistScreen::on_draw(engine::Canvas& canvas, HostTime now) {
    const bool shows_cards = look_.hud != playfields::HudMode::off;
    const float age =
        ui::seconds_between(look_.reduced_motion ? phase_began_ - count_up_length : phase_began_, now);
    if (shows_cards && phase_ == Phase::result && report_) {
        results_.draw(canvas, *report_, sleeve_, age, card_number_);
    } else {
        draw_card(canvas);
    }
    if (!look_.key_colour) {
        canvas.fill(canvas.bounds(), theme::night.faded(1 - ui::ease_out(age, 0.35F)));
    }
    if (shows_cards && buttons_shown_) {
        buttons_.draw(canvas, ui::PageFrame(canvas).buttons);
    }
}

void PlaylistScreen::draw_card(engine::Canvas& canvas) {
    const auto turn = look_.hud != playfields::HudMode::off ? order_.upcoming() : std::nullopt;
    if (turn && phase_ == Phase::title && upcoming_) {
        const std::string caption = ui::dotted({"UP NEXT", fmt::format("{} / {}", turn->number, turn->out_of),
                                                ui::clock_words(upcoming_->length)});
        const std::uint64_t art = sleeve_.turn_to(canvas, upcoming_->setup);
        canvas.layer(still_parts_, canvas.bounds(), {.key = card_number_ << 32U | art, .opaque = true},
                     [&] { draw_title_card(canvas, sleeve_, upcoming_->setup, caption); });
    } else if (look_.key_colour) {
        canvas.fill(canvas.bounds(), *look_.key_colour);
    } else {
        canvas.layer(still_parts_, canvas.bounds(), {.opaque = true},
                     [&] { ui::draw_backdrop(canvas, theme::cyan); });
        canvas.text(turn ? "Loading the next song" : "", canvas.bounds().centre(),
                    {.size = theme::body_size * ui::Metrics(canvas).scale,
                     .colour = theme::ink_faint,
                     .align = Align::centre});
    }
}

void PlaylistScreen::begin(Phase phase) {
    phase_ = phase;
    phase_began_ = HostClock::now();
    ++card_number_;
    phase == Phase::result ? animate_for(count_up_length + 100ms) : animate_for();
    if (phase == Phase::title && upcoming_) {
        announced_ = {.state = NowPlaying::State::next,
                      .song = upcoming_->setup.song,
                      .chart_index = upcoming_->setup.chart_index,
                      .length = upcoming_->length,
                      .rules = upcoming_->setup.options.rules};
    }
}

void PlaylistScreen::load_upcoming() {
    for (auto turn = order_.upcoming(); turn && !upcoming_; turn = order_.upcoming()) {
        prepare(turn->song);
        if (!collect_prepared()) {
            return;
        }
        upcoming_ = std::exchange(prepared_, std::nullopt);
        if (const std::string problem = upcoming_->problem; !problem.empty()) {
            drop_upcoming(problem);
        }
    }
}

void PlaylistScreen::prepare(std::size_t song) {
    if (std::exchange(song_in_preparation_, song) != song || !(preparing_.pending() || prepared_)) {
        prepared_.reset();
        preparing_ = tasks_.run([this, song](const std::stop_token& stop) {
            return prepare_song([&] { return playlist_.load(playlist_.songs[song]); }, stop);
        });
    }
}

bool PlaylistScreen::collect_prepared() {
    if (preparing_.ready()) {
        const stage::PlaySetup& setup = prepared_.emplace(preparing_.take()).setup;
        next_ =
            setup.song
                ? std::make_shared<const NextSong>(NextSong{setup.song->title, setup.song->artist,
                                                            setup.chart().difficulty, setup.chart().level})
                : nullptr;
    }
    return prepared_.has_value();
}

void PlaylistScreen::drop_upcoming(const std::string& reason) {
    const std::filesystem::path& path =
        playlist_.songs.at(order_.upcoming().value_or(PlayOrder::Turn{}).song).path;
    if (playlist_.on_skipped) {
        playlist_.on_skipped(path, reason);
    } else {
        shell_.notify(fmt::format("Skipped {}: {}", utf8_of(path.filename()), reason));
    }
    upcoming_.reset();
    order_.drop_upcoming();
}

void PlaylistScreen::go_on() {
    if (phase_ == Phase::title) {
        play();
    } else if (phase_ == Phase::result) {
        report_.reset();
        begin(upcoming_ ? Phase::title : Phase::loading);
    }
}

void PlaylistScreen::play() {
    const std::optional<PreparedSong> song = std::exchange(upcoming_, std::nullopt);
    if (!song) {
        return;
    }
    try {
        stage::Preferences preferences = stage::preferences_for(profile_, song->setup);
        preferences.volumes.music *= song->gain;
        shell_.open<PlayScreen>(shell_, song->setup, std::move(preferences),
                                play_hooks(song_in_preparation_));
    } catch (const std::exception& error) {
        drop_upcoming(error.what());
        begin(Phase::loading);
        return;
    }
    phase_ = Phase::playing;
    buttons_shown_ = false;
    next_.reset();
    order_.advance();
    if (const auto next = order_.upcoming()) {
        prepare(next->song);
    }
}

PlayHooks PlaylistScreen::play_hooks(std::size_t song) {
    const auto skip_play = [this](Skip direction) {
        ended_by_ = direction;
        shell_.close_above(*this);
    };
    PlayHooks hooks = saving_hooks(shell_, profile_);
    hooks.ended = [this, song](PlayScreen& play, const stage::Outcome& outcome) {
        announced_ = play.now_playing();
        if (outcome.ending == stage::Outcome::Ending::restarted) {
            return;
        }
        if (outcome.ending != stage::Outcome::Ending::abandoned) {
            ended_with_ = play.report();
            if (playlist_.on_played) {
                playlist_.on_played(play.stage().setup(), outcome);
            }
            if (playlist_.on_done) {
                playlist_.on_done(song);
            }
        }
        shell_.close_above(*this);
    };
    hooks.shortcut = [skip_play](PlayScreen& play, const InputEvent& event) {
        const auto is_free_press = [&](auto button) {
            return ui::is_press(event, button) &&
                   !(play.stage().setup().is_live() && play.stage().preferences().bindings.uses(button));
        };
        const bool back = is_free_press(Key::page_up) || is_free_press(PadButton::left_shoulder);
        const bool forward = is_free_press(Key::page_down) || is_free_press(PadButton::right_shoulder);
        if (back || forward) {
            skip_play(back ? Skip::back : Skip::forward);
        }
        return back || forward;
    };
    hooks.pause_options = {{.label = "Next song", .accept = [skip_play] { skip_play(Skip::forward); }},
                           {.label = "Previous song", .accept = [skip_play] { skip_play(Skip::back); }}};
    return hooks;
}

void PlaylistScreen::skip(Skip direction) {
    // From the start of a play on, the order already stands at the song after it.
    const bool has_moved_on = phase_ == Phase::playing || phase_ == Phase::result;
    if (direction == Skip::back) {
        order_.go_back();
        if (phase_ == Phase::playing) {
            order_.go_back();
        }
        upcoming_.reset();
    } else if (!has_moved_on) {
        order_.advance();
        upcoming_.reset();
    }
    report_.reset();
    begin(Phase::loading);
}

void PlaylistScreen::finish() {
    if (order_.all_dropped() && playlist_.on_nothing_playable) {
        playlist_.on_nothing_playable();
    } else if (order_.all_dropped()) {
        shell_.notify("None of these songs can be played");
    }
    close();
}

} // namespace tutti::app
