#pragma once

#include "game/stage/play_request.h"

namespace tutti::cli {

/// A flag that names a file to write, and that file; empty if it was not given.
struct OutputFlag {
    std::string_view flag;
    std::filesystem::path file;
};

/// Throws if an output would replace a file of the song, a file that `inputs` names, or another output.
void check_outputs(const std::vector<OutputFlag>& outputs, const charts::Song& song,
                   const stage::PlayRequest& inputs);

} // namespace tutti::cli
