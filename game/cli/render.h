#pragma once

#include "game/cli/view_flags.h"

namespace tutti::cli {

struct RenderOptions {
    PlayFlags play;
    ViewFlags view;
    std::string output;
    /// What a time means depends on the chart.
    std::optional<std::string> at;
    std::optional<double> fps;
    bool overview = false;
};

int run_render(const RenderOptions& options);

} // namespace tutti::cli
