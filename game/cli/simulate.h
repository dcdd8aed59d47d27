#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_request.h"

namespace tutti::cli {

struct SimulateOptions {
    stage::PlayRequest request;
    /// Taken so that one set of flags suits `play` too. None changes a result.
    profile::Overrides overrides;
    bool json = false;
};

int run_simulate(const SimulateOptions& options);

} // namespace tutti::cli
