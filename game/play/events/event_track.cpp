#include "game/play/events/event_track.h"

#include "charts/chart.h"
#include "game/play/events/effect_tracks.h"

namespace tutti::play {
namespace {

namespace actions = charts::actions;

struct CharacterTrack {
    Steps<std::string> name;
    Steps<actions::PlayAnimation> forced;
    Steps<std::string> idle;
    Steps<int> dance_beats;

    CharacterState at(SongTime time) const {
        CharacterState state{.name = name.at(time).value,
                             .idle_animation = idle.at(time).value,
                             .dance_beats = dance_beats.at(time).value};
        if (const auto& [since, play] = forced.at(time); time - since < play.lasts) {
            state.forced_animation = play.animation;
            state.forced_age = time - since;
        }
        return state;
    }
};

struct LayerTrack {
    ShakeTrack shake;
    BopTrack bop;
    PulseTrack pulse;

    LayerState at(SongTime time, const charts::TempoMap& tempo) const {
        return {shake.at(time), bop.at(time, tempo), pulse.at(time)};
    }
};

double drawable_zoom(double zoom) {
    return std::clamp(zoom, 0.05, 20.0);
}

std::optional<CountdownState> countdown_at(std::span<const CountdownCue> cues, SongTime time) {
    const auto next = std::ranges::upper_bound(cues, time, {}, &CountdownCue::time);
    if (next == cues.begin()) {
        return std::nullopt;
    }
    const CountdownCue& cue = *(next - 1);
    const SongTime age = time - cue.time;
    return age < cue.length ? std::optional(CountdownState{cue.step, age, cue.length}) : std::nullopt;
}

} // namespace

struct EventTrack::Tracks {
    explicit Tracks(const charts::Chart& chart)
        : tempo(chart.tempo), cues(countdown_of(chart)), start(start_time_of(chart, cues)),
          camera(chart.cast), characters(std::min(chart.cast.characters.size(), directed_characters)) {
        for (std::size_t index = 0; index < characters.size(); ++index) {
            characters[index].name = Steps(chart.cast.characters[index].name);
        }
        for (const charts::Event& event : chart.events) {
            for (const charts::Action& action : event.actions) {
                std::visit([&](const auto& what) { add(event.time, what); }, action);
            }
        }
    }

    // These four are in the cues, the tempo map and the scroll map already.
    void add(SongTime /*time*/, const actions::Countdown& /*action*/) {}
    void add(SongTime /*time*/, const actions::SetTempo& /*action*/) {}
    void add(SongTime /*time*/, const actions::SetSignature& /*action*/) {}
    void add(SongTime /*time*/, const actions::SetScrollSpeed& /*action*/) {}

    void add(SongTime time, const actions::Overlay& action) {
        (action.kind == actions::Overlay::Kind::vignette ? vignette : noise).add(time, action);
    }
    void add(SongTime time, const actions::SetFov& action) {
        fov.move_to(time, drawable_zoom(action.factor), action.tween);
    }
    void add(SongTime time, const actions::Shake& action) {
        LayerTrack& layer = action.layer == actions::Layer::stage ? stage : hud;
        (action.layer == actions::Layer::all ? shake : layer.shake).add(time, action);
    }
    void add(SongTime time, const actions::FollowCamera& action) { camera.add(time, action); }
    void add(SongTime time, const actions::PlaceCamera& action) { camera.add(time, action); }
    void add(SongTime time, const actions::ZoomCamera& action) {
        const double zoom = drawable_zoom(action.zoom);
        camera_zoom.ease_to(time, zoom, action.tween, action.ease);
        direct_zoom.ease_to(time, action.direct ? zoom : 0, action.tween, action.ease);
    }
    void add(SongTime time, const actions::ZoomHud& action) {
        hud_zoom.ease_to(time, drawable_zoom(action.zoom), action.tween, action.ease);
    }
    void add(SongTime time, const actions::Flash& action) { flash.add(time, action); }
    void add(SongTime time, const actions::PulseCamera& action) {
        stage.pulse.add(time, action.stage);
        hud.pulse.add(time, action.hud);
    }
    void add(SongTime time, const actions::SetBopRate& action) {
        if (action.layer != actions::Layer::hud) {
            stage.bop.add(time, action, tempo);
        }
        if (action.layer != actions::Layer::stage) {
            hud.bop.add(time, action, tempo);
        }
    }
    void add(SongTime time, const actions::SetCharacter& action) {
        direct(action.character, &CharacterTrack::name, time, action.name);
    }
    void add(SongTime time, const actions::PlayAnimation& action) {
        direct(action.character, &CharacterTrack::forced, time, action);
    }
    void add(SongTime time, const actions::SetIdleAnimation& action) {
        direct(action.character, &CharacterTrack::idle, time, action.animation);
    }
    void add(SongTime time, const actions::SetDanceRate& action) {
        direct(static_cast<int>(charts::Role::dancer), &CharacterTrack::dance_beats, time, action.beats);
    }

    template <typename Value>
    void direct(charts::CharacterIndex character, Steps<Value> CharacterTrack::*steps, SongTime time,
                const Value& value) {
        if (const auto index = static_cast<std::size_t>(character); index < characters.size()) {
            (characters[index].*steps).set(time, value);
        }
    }

    charts::TempoMap tempo;
    std::vector<CountdownCue> cues;
    SongTime start;
    OverlayTrack vignette;
    OverlayTrack noise;
    FlashTrack flash;
    charts::Curve fov{1, 0};
    ShakeTrack shake{actions::Layer::all};
    LayerTrack stage{ShakeTrack(actions::Layer::stage), BopTrack(actions::PulseCamera::usual_stage)};
    LayerTrack hud{ShakeTrack(actions::Layer::hud), BopTrack(actions::PulseCamera::usual_hud)};
    CameraTrack camera;
    charts::Curve camera_zoom{1, 0};
    charts::Curve direct_zoom{0, 0};
    charts::Curve hud_zoom{1, 0};
    std::vector<CharacterTrack> characters;
};

EventTrack::EventTrack(const charts::Chart& chart) : tracks_(std::make_shared<Tracks>(chart)) {}

EventState EventTrack::at(SongTime time) const {
    const Tracks& tracks = *tracks_;
    const double beat = tracks.tempo.beat_at(time);
    EventState state{.bpm = tracks.tempo.bpm_at(time),
                     .beat = beat,
                     .signature = tracks.tempo.bar_at(beat).meter,
                     .countdown = countdown_at(tracks.cues, time),
                     .vignette = tracks.vignette.at(time),
                     .noise = tracks.noise.at(time),
                     .flash = tracks.flash.at(time),
                     .fov = tracks.fov.at(time),
                     .shake = tracks.shake.at(time),
                     .stage = tracks.stage.at(time, tracks.tempo),
                     .hud = tracks.hud.at(time, tracks.tempo),
                     .camera = tracks.camera.at(time),
                     .camera_zoom = drawable_zoom(tracks.camera_zoom.at(time)),
                     .direct_zoom = tracks.direct_zoom.at(time),
                     .hud_zoom = drawable_zoom(tracks.hud_zoom.at(time))};
    for (std::size_t index = 0; index < tracks.characters.size(); ++index) {
        state.characters[index] = tracks.characters[index].at(time);
    }
    return state;
}

std::span<const CountdownCue> EventTrack::countdown() const {
    return tracks_->cues;
}

SongTime EventTrack::start_time() const {
    return tracks_->start;
}

} // namespace tutti::play
