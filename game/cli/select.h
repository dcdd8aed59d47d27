#pragma once

#include "game/cli/view_flags.h"

namespace tutti::cli {

struct SelectCommandOptions {
    /// Empty for the last song.
    std::string path;
    ViewFlags view;
    WindowFlags window;
};

/// Bare `tutti`: the game, from song select.
int run_select(const SelectCommandOptions& options);

} // namespace tutti::cli
