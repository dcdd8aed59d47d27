#include "game/stage/stage.h"

#include "charts/beat_grid.h"

#include <utility>

namespace tutti::stage {
namespace {

/// A shorter wait is not worth a key.
constexpr auto least_skip = 3s;

/// The head of the earliest hold that lasts past `time`, or `time` if there is none. A take that starts
/// any later would not show that hold.
SongTime start_of_open_holds(const charts::Chart& chart, SongTime time) {
    constexpr charts::NoteIndex most_notes_to_catch_up = 4096;
    charts::NoteStream notes(*chart.notes);
    notes.seek(time);
    const charts::NoteIndex here = notes.index();
    notes.seek(time - chart.notes->summary().longest_hold);
    if (here - notes.index() > most_notes_to_catch_up) {
        return time;
    }
    for (; notes.peek() != nullptr && notes.index() < here; notes.pop()) {
        if (notes.peek()->end() >= time) {
            return notes.peek()->time;
        }
    }
    return time;
}

} // namespace

Stage::Stage(ui::Shell& shell, PlaySetup setup, Preferences preferences,
             std::shared_ptr<playfields::Scene> scene)
    : shell_(shell), setup_(std::move(setup)), preferences_(std::move(preferences)),
      audio_(std::make_unique<SongAudio>(setup_, preferences_.look.skin)),
      scene_(scene ? std::move(scene)
                   : shell.drawing().make<playfields::Scene>(setup_.song, setup_.chart_index,
                                                             *setup_.options.rules.set,
                                                             setup_.playfield().make_playfield)),
      controls_(preferences_.bindings) {
    require_playable_length(setup_.shown_from().value_or(start_time()), end_time());
}

void Stage::start() {
    // Keys that were let go of over another screen were never heard.
    controls_ = Controls(preferences_.bindings);
    load_music();
    playing_ = true;
    move_music(first_moment());
    begin_take(setup_.options.from);
}

void Stage::seek(SongTime time, std::optional<SongTime> judge_from) {
    move_music(time);
    begin_take(judge_from);
}

void Stage::browse(SongTime time) {
    playing_ = false;
    move_music(time);
    // The take stops just short, so that the notes of this very moment stand on the line.
    time_ = time - charts::written_rounding;
    begin_take(time_, true);
    time_ = time;
}

void Stage::change(PlaySetup setup, std::shared_ptr<playfields::Scene> scene) {
    soundtrack_->withdraw();
    soundtrack_.reset();
    const PlaySetup before = std::exchange(setup_, std::move(setup));
    if (scene) {
        scene_ = std::move(scene);
    } else if (setup_.song != before.song || setup_.chart_index != before.chart_index ||
               setup_.options.playfield != before.options.playfield ||
               setup_.options.rules != before.options.rules) {
        scene_ = shell_.drawing().make<playfields::Scene>(setup_.song, setup_.chart_index,
                                                          *setup_.options.rules.set,
                                                          setup_.playfield().make_playfield, scene_.get());
    }
    if (!audio_->serves(setup_)) {
        audio_ = std::make_unique<SongAudio>(setup_, preferences_.look.skin);
        load_music();
        move_music(time_);
    } else if (setup_.options.rate != before.options.rate) {
        shell_.playback().set_rate(setup_.options.rate * speed_);
    }
    begin_take(time_);
}

void Stage::skip_intro() {
    move_music(setup_.chart().notes->summary().first - scaled(run_up_length));
    begin_soundtrack();
}

void Stage::pause() {
    playing_ = false;
    waiting_for_music_ = false;
    shell_.playback().pause();
    take_->pause();
    publish(HostClock::now());
}

void Stage::resume(bool run_up) {
    playing_ = true;
    waiting_for_music_ = true;
    if (run_up || offset_of_open_device() != audio_offset_) {
        move_music(run_up ? std::max(session().time() - scaled(run_up_length), start_time()) : time_);
        begin_soundtrack();
    }
}

Outcome Stage::conclude(Outcome::Ending ending) {
    concluded_ = ending == Outcome::Ending::completed || ending == Outcome::Ending::failed;
    playing_ = false;
    waiting_for_music_ = false;
    shell_.playback().pause();
    publish(HostClock::now());
    return take_->conclude(ending);
}

void Stage::set_speed(double speed) {
    const double rate = setup_.options.rate;
    speed_ = std::clamp(speed, play::slowest_rate / rate, play::fastest_rate / rate);
    shell_.playback().set_rate(rate * speed_);
    publish(HostClock::now());
}

void Stage::set_preferences(Preferences preferences) {
    const bool music_moves = preferences.chart_offset != preferences_.chart_offset;
    preferences_ = std::move(preferences);
    audio_->wear(setup_.playfield(), preferences_.look.skin);
    controls_ = Controls(preferences_.bindings);
    if (music_moves) {
        load_music();
        move_music(time_);
        begin_soundtrack();
    }
    apply_preferences();
}

void Stage::set_assists(Assists assists) {
    assists_ = assists;
    soundtrack_->withdraw();
    begin_soundtrack();
}

std::optional<play::Input> Stage::handle(const InputEvent& event, std::optional<engine::Vec2> viewport) {
    const engine::Vec2 screen = viewport.value_or(shell_.window().drawable_size().vec());
    const auto* pointer = event.as<PointerEvent>();
    auto input = pointer != nullptr ? touch_of(*pointer, scene_->playfield(), screen, *look_)
                                    : controls_.from_button(event);
    if (input) {
        input->time = playing_ ? heard_at(event.time) : session().time();
        take_->input(*input);
        if (input->kind == play::InputKind::touch_down && playing_ && setup_.is_live() && !touched_) {
            touched_ = true;
            apply_preferences();
        }
    }
    return input;
}

void Stage::step(HostTime now) {
    engine::Playback& playback = shell_.playback();
    if (playing_) {
        time_ = heard_at(now);
        soundtrack_->schedule(playback.time_at(now));
        // A note is not missed while the press that hit it may still be on its way.
        const HostTime complete = shell_.inputs_complete_until();
        take_->advance_to(setup_.is_live() && complete < now ? heard_at(complete) : time_);
        soundtrack_->answer(take_->session());
    }
    if (look_->pixel_density != shell_.window().pixel_density()) {
        apply_preferences();
    }
    if (waiting_for_music_ && playback.ready()) {
        waiting_for_music_ = false;
        playback.play();
    }
    publish(now);
}

SongTime Stage::start_time() const {
    const SongTime top = scene_->events().start_time();
    const SongTime run_up = setup_.options.autoplay ? SongTime{} : scaled(run_up_length);
    return setup_.options.from ? std::max(top, *setup_.options.from - run_up) : top;
}

SongTime Stage::first_moment() const {
    return std::max(start_time(), setup_.joined_at.value_or(start_time()));
}

SongTime Stage::end_time() const {
    return end_of_play(setup_, *audio_);
}

bool Stage::loses_its_player(const InputEvent& event) const {
    const auto* focus = event.as<engine::FocusEvent>();
    const auto* pad = event.as<engine::PadConnectionEvent>();
    if (focus != nullptr && focus->is_away) {
        return true;
    }
    return setup_.is_live() && ((focus != nullptr && !focus->focused && preferences_.pause_unfocused) ||
                                (pad != nullptr && !pad->connected));
}

bool Stage::has_intro_to_skip() const {
    return setup_.chart().notes->summary().first - time_ > scaled(run_up_length + least_skip);
}

std::vector<std::string> Stage::warnings() const {
    std::vector<std::string> all = scene_->warnings();
    std::ranges::move(audio_->warnings(), std::back_inserter(all));
    return all;
}

SongTime Stage::scaled(std::chrono::microseconds real) const {
    return std::chrono::round<SongTime>(real * setup_.options.rate * speed_);
}

SongTime Stage::heard_at(HostTime host) const {
    return shell_.playback().time_at(host) - scaled(audio_offset_);
}

std::chrono::microseconds Stage::offset_of_open_device() const {
    shell_.playback().wake();
    const auto found =
        preferences_.audio_offsets.find(shell_.playback().status().key_in(preferences_.audio_offsets));
    return found == preferences_.audio_offsets.end() ? 0us : found->second;
}

void Stage::load_music() {
    shell_.playback().load(audio_->stems(preferences_.chart_offset));
    shell_.playback().set_rate(setup_.options.rate * speed_);
}

void Stage::move_music(SongTime time) {
    shell_.playback().pause();
    audio_offset_ = offset_of_open_device();
    shell_.playback().seek(time + scaled(audio_offset_));
    time_ = time;
    waiting_for_music_ = playing_;
}

void Stage::begin_take(std::optional<SongTime> judge_from, bool browsing) {
    concluded_ = false;
    PlaySetup setup = setup_;
    setup.options.autoplay |= browsing;
    const bool joins_holds = setup.options.autoplay && judge_from == time_;
    setup.options.from = joins_holds ? start_of_open_holds(setup_.chart(), time_) : judge_from;
    take_.emplace(std::move(setup));
    take_->advance_to(time_);
    if (take_->setup().is_live()) {
        take_->session().listen([this](const play::Judgement& judgement) { soundtrack_->answer(judgement); });
    }
    if (!playing_) {
        take_->pause();
    }
    begin_soundtrack();
    apply_preferences();
}

void Stage::begin_soundtrack() {
    soundtrack_.emplace(shell_.playback().mixer(), shell_.sounds(), *audio_, take_->setup(),
                        shell_.playback().now());
    soundtrack_->join(take_->session());
    soundtrack_->volumes = preferences_.volumes;
    soundtrack_->assists = assists_;
}

void Stage::apply_preferences() {
    playfields::Look look = preferences_.look;
    look.caption = setup_.options.autoplay ? "AUTOPLAY" : setup_.replay ? "REPLAY" : "";
    look = look_for(setup_, std::move(look));
    if (setup_.is_live() || look.key_display) {
        look.key_labels = controls_.key_labels(setup_.chart().lanes.count);
    }
    look.pixel_density = shell_.window().pixel_density();
    look.touch_zones = touched_ && setup_.is_live();
    look_ = std::make_shared<const playfields::Look>(std::move(look));
    soundtrack_->volumes = preferences_.volumes;
    shell_.playback().mixer().set_music_volume(preferences_.volumes.music *
                                               static_cast<float>(setup_.chart().volume));
    publish(HostClock::now());
}

void Stage::publish(HostTime now) {
    StageView& view = picture_.next_view();
    view.scene = scene_;
    view.look = look_;
    view.clock = shell_.playback().line_at(now);
    view.clock.song_time -= scaled(audio_offset_);
    view.lead = playing_ ? scaled(preferences_.visual_offset) : SongTime{};
    view.start = start_time();
    view.end = end_time();
    view.playing = playing_;
    view.speed = speed_;
    view.shows_keys = setup_.is_live() && !look_->key_colour;
    session().write_snapshot(view.play);
    picture_.publish();
}

} // namespace tutti::stage
