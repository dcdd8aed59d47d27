#pragma once

#include "engine/graphics/geometry.h"
#include "game/cli/play_request.h"
#include "game/profile/settings/settings.h"
#include "game/stage/play_setup.h"

namespace tutti::cli {

/// How a play looks and sounds, in a window or a file. Each stands in for a setting, for one run.
struct ViewFlags {
    std::optional<engine::PixelSize> size;
    std::optional<std::string> background;
    std::optional<profile::HudDetail> hud;
    std::optional<profile::ScrollDirection> scroll;
    std::optional<double> dim;
    bool middle_scroll = false;
    bool key_display = false;
    bool mute_music = false;
};

struct WindowFlags {
    bool fullscreen = false;
    std::optional<int> display;
    std::optional<int> max_fps;
    std::optional<std::string> now_playing;
};

/// Reads `1280x720`. Nothing unless both sides are from 16 to 8192.
std::optional<engine::PixelSize> parse_size(std::string_view text);

void override_settings(profile::Settings& settings, const PlayFlags& flags);
void override_settings(profile::Settings& settings, const ViewFlags& flags);
void override_settings(profile::Settings& settings, const WindowFlags& flags);

stage::PlaySetup setup_of(PlayRequest request);

} // namespace tutti::cli
