#pragma once

#include "charts/mod/stage/stage_builder.h"

#include <filesystem>
#include <optional>

namespace tutti::charts::mod {

/// Runs a Psych Engine stage's Lua through a perfect play of the chart, at 60 steps a second, and leaves
/// every moment in the stage. It stops at `until`, or else a while after the chart's end.
void play_stage_script(const std::filesystem::path& script, const Chart& chart, const StageBuilder& builder,
                       std::optional<SongTime> until);

} // namespace tutti::charts::mod
