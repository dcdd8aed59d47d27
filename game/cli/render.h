#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_request.h"

namespace tutti::cli {

struct RenderOptions {
    stage::PlayRequest request;
    profile::Overrides overrides;
    std::filesystem::path output;
    std::optional<engine::PixelSize> size;
    /// What a time means depends on the chart.
    std::optional<std::string> at;
    std::optional<double> fps;
    bool overview = false;
};

int run_render(const RenderOptions& options);

} // namespace tutti::cli
