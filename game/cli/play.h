#pragma once

#include "game/cli/view_flags.h"

namespace tutti::cli {

struct PlayCommandOptions {
    PlayFlags play;
    ViewFlags view;
    WindowFlags window;
    bool loop = false;
    std::optional<std::string> record;
    std::optional<std::string> result;
};

int run_play(const PlayCommandOptions& options);

} // namespace tutti::cli
