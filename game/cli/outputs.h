#pragma once

#include "charts/song.h"
#include "game/cli/play_flags.h"

namespace tutti::cli {

/// A flag that names a file to write, and that name if it was given.
struct OutputFlag {
    std::string_view flag;
    std::optional<std::string> name;
};

/// Throws if an output would replace a file of the song, a file that `inputs` names, or another output.
void check_outputs(const std::vector<OutputFlag>& outputs, const charts::Song& song, const PlayFlags& inputs);

} // namespace tutti::cli
