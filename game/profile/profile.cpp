#include "game/profile/profile.h"

#include "charts/chart_hash.h"
#include "engine/base/text.h"
#include "game/stage/stage.h"

namespace tutti::profile {
namespace {

constexpr SettingChecks setting_checks{
    .is_key = [](std::string_view text) { return engine::key_from_name(text).has_value(); },
    .is_pad_button = [](std::string_view text) { return engine::pad_button_from_name(text).has_value(); },
    .is_speed = [](std::string_view text) { return playfields::parse_note_speed(text).has_value(); },
    .is_background = [](std::string_view text) { return playfields::parse_key_colour(text).has_value(); }};

std::chrono::microseconds from_milliseconds(double milliseconds) {
    return from_seconds(milliseconds / 1000);
}

stage::Bindings bindings_from(const Settings& settings, const charts::Chart& chart) {
    const Layout layout = layout_of(chart);
    const LaneInputs keys = settings.keys_for(layout);
    const LaneInputs buttons = settings.pad_buttons_for(layout);
    stage::Bindings bindings;
    for (int lane = 0; lane < layout.lanes; ++lane) {
        for (const std::string& name : keys.at(static_cast<std::size_t>(lane))) {
            bindings.keys.push_back({engine::key_from_name(name).value_or(engine::Key::none), lane});
        }
        for (const std::string& name : buttons.at(static_cast<std::size_t>(lane))) {
            if (const auto button = engine::pad_button_from_name(name)) {
                bindings.buttons.push_back({.button = *button, .lane = lane});
            }
        }
    }
    // A button that is given to two lanes means one on each of two mats, as in doubles.
    for (auto binding = bindings.buttons.begin(); binding != bindings.buttons.end(); ++binding) {
        const auto button_of = &stage::Bindings::PadBinding::button;
        if (std::ranges::count(bindings.buttons, binding->button, button_of) > 1) {
            binding->side = static_cast<int>(
                std::ranges::count(bindings.buttons.begin(), binding, binding->button, button_of));
        }
    }
    return bindings;
}

/// Hashing reads every note, and nobody plays a chart of more than this by hand.
bool keeps_an_offset(const charts::Chart& chart) {
    constexpr charts::NoteIndex most_notes = 200'000;
    return chart.notes->summary().count <= most_notes;
}

} // namespace

Profile::Profile(library::UserFolders folders, SettingOverrides overrides)
    : folders_(std::move(folders)), overrides_(std::move(overrides)), file_(folders_, setting_checks),
      shelf_(folders_) {
    settings = file_.settings();
}

Settings Profile::in_force() const {
    Settings changed = settings;
    if (overrides_) {
        overrides_(changed);
    }
    return changed;
}

void Profile::save(ui::Shell& shell) {
    if (const Problem problem = file_.save(settings)) {
        shell.notify(*problem);
    }
}

ui::ShellOptions Profile::shell_options() const {
    const Settings now = in_force();
    return {.window = {.size = {now.window_width, now.window_height},
                       .fullscreen = now.window_mode == WindowMode::fullscreen,
                       .display = now.display},
            .audio = {.device = now.audio_device, .buffer_frames = now.audio_buffer_frames},
            .frame_rate = {.vsync = now.vsync, .cap = now.max_fps},
            .menu_volume = static_cast<float>(now.menu_volume)};
}

stage::Preferences Profile::preferences_for(const stage::PlaySetup& setup) const {
    const Settings now = in_force();
    const charts::Chart& chart = setup.chart();
    std::map<std::string, std::chrono::microseconds> audio_offsets;
    for (const auto& [device, milliseconds] : now.audio_offsets_ms) {
        audio_offsets[device] = from_milliseconds(milliseconds);
    }
    return {.look = look_from(now, setup.playfield()),
            .bindings = bindings_from(now, chart),
            .volumes = volumes_from(now),
            .audio_offsets = std::move(audio_offsets),
            .visual_offset = from_milliseconds(now.visual_offset_ms),
            .chart_offset = keeps_an_offset(chart) ? shelf_.chart_offset(charts::hash_of(chart)) : SongTime{},
            .pause_unfocused = now.pause_unfocused};
}

void Profile::remember(ui::Shell& shell, const stage::Stage& stage) {
    const stage::Preferences& chosen = stage.preferences();
    const stage::Preferences before = preferences_for(stage.setup());
    if (chosen.look.speed && chosen.look.speed != before.look.speed) {
        settings.on(stage.setup().playfield()).speed = to_text(*chosen.look.speed);
        save(shell);
    }
    if (chosen.chart_offset != before.chart_offset && keeps_an_offset(stage.setup().chart())) {
        const auto hash = charts::hash_of(stage.setup().chart());
        if (const Problem problem = shelf_.set_chart_offset(hash, chosen.chart_offset)) {
            shell.notify(*problem);
        }
    }
}

playfields::Look look_from(const Settings& settings, const games::Game& playfield) {
    static constexpr std::array hud_modes{playfields::HudMode::full, playfields::HudMode::minimal,
                                          playfields::HudMode::off};
    const PlayfieldSettings& own = settings.on(playfield);
    return {.speed = playfields::parse_note_speed(own.speed),
            .downscroll = own.direction == ScrollDirection::down,
            .middle_scroll = own.middle_scroll,
            .lane_cover = static_cast<float>(settings.lane_cover),
            .reduced_motion = settings.reduced_motion,
            .colour_blind = settings.colour_blind,
            .key_colour = playfields::parse_key_colour(settings.background),
            .background_dim = static_cast<float>(settings.background_dim),
            .hud = hud_modes.at(static_cast<std::size_t>(settings.hud)),
            .hit_error_bar = settings.hit_error_bar,
            .key_display = settings.key_display};
}

stage::Volumes volumes_from(const Settings& settings) {
    return {.music = settings.music_muted ? 0 : static_cast<float>(settings.music_volume),
            .hits = static_cast<float>(settings.hit_volume)};
}

} // namespace tutti::profile
