#pragma once

#include "game/cli/playlist.h"
#include "game/cli/view_flags.h"

namespace tutti::cli {

struct PlayCommandOptions {
    PlayFlags play;
    ViewFlags view;
    WindowFlags window;
    PlaylistFlags playlist;
    bool loop = false;
    bool practice = false;
    bool watch = false;
    std::optional<std::string> record;
    std::optional<std::string> result;
};

void override_settings(profile::Settings& settings, const PlayCommandOptions& options);

int run_play(const PlayCommandOptions& options);

} // namespace tutti::cli
