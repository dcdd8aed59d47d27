#pragma once

#include "game/profile/profile.h"

namespace tutti::cli {

struct SelectCommandOptions {
    /// Empty for the last song.
    std::string path;
    profile::Overrides overrides;
};

/// Bare `tutti`: the game, from song select.
int run_select(const SelectCommandOptions& options);

} // namespace tutti::cli
