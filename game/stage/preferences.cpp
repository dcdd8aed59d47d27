#include "game/stage/preferences.h"

#include "charts/chart_hash.h"
#include "game/profile/skins.h"
#include "game/stage/stage.h"

#include <algorithm>
#include <utility>

namespace tutti::stage {
namespace {

Bindings bindings_from(const profile::Settings& settings, profile::Layout layout) {
    std::vector<Binding> all;
    for (const auto device : {profile::InputDevice::keyboard, profile::InputDevice::pad}) {
        const profile::LaneInputs lanes = settings.inputs_for(device, layout);
        for (int lane = 0; lane < layout.lanes; ++lane) {
            for (const profile::Button& button : lanes.at(static_cast<std::size_t>(lane))) {
                all.push_back({button, lane});
            }
        }
    }
    // A button that is given to two lanes means one on each of two mats, as in doubles.
    for (auto one = all.begin(); one != all.end(); ++one) {
        if (std::ranges::count(all, one->button, &Binding::button) > 1) {
            one->side = static_cast<int>(std::ranges::count(all.begin(), one, one->button, &Binding::button));
        }
    }
    return {all};
}

/// Hashing reads every note, and nobody plays a chart of more than this by hand.
bool keeps_an_offset(const charts::Chart& chart) {
    constexpr charts::NoteIndex most_notes = 200'000;
    return chart.notes->summary().count <= most_notes;
}

/// An offset that the player set before the pack asked for its shift has that in it already.
SongTime offset_of(const charts::Chart& chart, const profile::Shelf& shelf) {
    const SongTime shift = chart.pack_shift;
    const SongTime earlier =
        shift == SongTime::zero() ? shift : shelf.chart_offset(charts::unshifted_hash_of(chart), shift);
    return shelf.chart_offset(charts::hash_of(chart), earlier - shift);
}

} // namespace

Volumes volumes_from(const profile::Settings& settings) {
    return {.music = settings.music_muted ? 0 : static_cast<float>(settings.music_volume),
            .hits = static_cast<float>(settings.hit_volume),
            .hit_sound = settings.hit_sound,
            .celebrates = settings.look.hud != playfields::HudMode::off};
}

Preferences preferences_for(const profile::Profile& profile, const PlaySetup& setup) {
    const profile::Settings now = profile.in_force();
    const charts::Chart& chart = setup.written_chart();
    std::map<std::string, std::chrono::microseconds> audio_offsets;
    for (const auto& [device, milliseconds] : now.audio_offsets_ms) {
        audio_offsets[device] = from_seconds(milliseconds / 1000);
    }
    return {.look = profile::look_with_skin(now, profile.folders().data, setup.playfield()),
            .bindings = bindings_from(now, profile::layout_of(chart)),
            .volumes = volumes_from(now),
            .audio_offsets = std::move(audio_offsets),
            .visual_offset = from_seconds(now.visual_offset_ms / 1000),
            .chart_offset = keeps_an_offset(chart) ? offset_of(chart, profile.shelf()) : SongTime{},
            .pause_unfocused = now.pause_unfocused};
}

playfields::NoteSpeed note_speed_of(const Stage& stage) {
    return stage.preferences().look.speed.value_or(
        playfields::NoteSpeed{stage.setup().playfield().speeds(stage.setup().chart()).usual});
}

void step_note_speed(Stage& stage, int direction) {
    constexpr playfields::SpeedRange constant_range{.lowest = 50, .highest = 2000, .step = 25};
    playfields::NoteSpeed speed = note_speed_of(stage);
    const auto range =
        speed.constant ? constant_range : stage.setup().playfield().speeds(stage.setup().chart());
    speed.value = std::clamp(speed.value + range.step * direction, range.lowest, range.highest);
    Preferences preferences = stage.preferences();
    preferences.look.speed = speed;
    stage.set_preferences(std::move(preferences));
}

void remember_note_speed(ui::Shell& shell, profile::Profile& profile, const Stage& stage) {
    const games::Game& playfield = stage.setup().playfield();
    const std::optional<playfields::NoteSpeed> chosen = stage.preferences().look.speed;
    if (chosen && chosen != profile.in_force().of(playfield).speed) {
        profile.settings.of(playfield).speed = chosen;
        profile.save(shell);
    }
}

void remember(ui::Shell& shell, profile::Profile& profile, const Stage& stage) {
    remember_note_speed(shell, profile, stage);
    const Preferences& chosen = stage.preferences();
    const Preferences before = preferences_for(profile, stage.setup());
    if (chosen.chart_offset != before.chart_offset && keeps_an_offset(stage.setup().chart())) {
        shell.report(profile.shelf().set_chart_offset(charts::hash_of(stage.setup().written_chart()),
                                                      chosen.chart_offset));
    }
}

} // namespace tutti::stage
