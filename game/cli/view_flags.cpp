#include "game/cli/view_flags.h"

#include "engine/base/text.h"
#include "engine/media/media_limits.h"

namespace tutti::cli {

std::optional<engine::PixelSize> parse_size(std::string_view text) {
    constexpr int least_side = 16;
    const std::string lower = to_lower(text);
    std::vector<int> sides;
    for (const std::string_view part : split(lower, 'x')) {
        const long long side = parse_integer(part).value_or(0);
        if (side < least_side || side > engine::max_video_side) {
            return std::nullopt;
        }
        sides.push_back(static_cast<int>(side));
    }
    return sides.size() == 2 ? std::optional(engine::PixelSize{sides[0], sides[1]}) : std::nullopt;
}

void override_settings(profile::Settings& settings, const PlayFlags& flags) {
    settings.hit_volume = flags.hit_volume.value_or(settings.hit_volume);
    settings.music_volume = flags.music_volume.value_or(settings.music_volume);
    settings.no_fail = settings.no_fail || flags.no_fail;
    for (profile::PlayfieldSettings& playfield : settings.playfields) {
        playfield.speed = flags.speed.value_or(playfield.speed);
    }
}

void override_settings(profile::Settings& settings, const ViewFlags& flags) {
    if (flags.size) {
        settings.window_width = flags.size->width;
        settings.window_height = flags.size->height;
    }
    settings.background = flags.background.value_or(settings.background);
    settings.hud = flags.hud.value_or(settings.hud);
    settings.background_dim = flags.dim.value_or(settings.background_dim);
    settings.key_display = settings.key_display || flags.key_display;
    settings.music_muted = settings.music_muted || flags.mute_music;
    for (profile::PlayfieldSettings& playfield : settings.playfields) {
        playfield.direction = flags.scroll.value_or(playfield.direction);
        playfield.middle_scroll = playfield.middle_scroll || flags.middle_scroll;
    }
}

void override_settings(profile::Settings& settings, const WindowFlags& flags) {
    if (flags.fullscreen) {
        settings.window_mode = profile::WindowMode::fullscreen;
    }
    settings.display = flags.display.value_or(settings.display);
    settings.now_playing_folder = flags.now_playing.value_or(settings.now_playing_folder);
    if (flags.max_fps) {
        settings.max_fps = *flags.max_fps;
        settings.vsync = settings.vsync && *flags.max_fps > 0;
    }
}

stage::PlaySetup setup_of(PlayRequest request) {
    const bool replays = request.replay && !request.options.autoplay;
    return {.song = std::make_shared<const charts::Song>(std::move(request.song)),
            .chart_index = request.chart_index,
            .options = request.options,
            .replay = replays ? std::make_shared<const play::Replay>(std::move(*request.replay)) : nullptr,
            .no_fail = request.no_fail};
}

} // namespace tutti::cli
