#pragma once

#include "game/cli/play_flags.h"

namespace tutti::cli {

struct SimulateOptions {
    PlayFlags play;
    bool json = false;
};

int run_simulate(const SimulateOptions& options);

} // namespace tutti::cli
