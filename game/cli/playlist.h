#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tutti::cli {

struct PlayCommandOptions;

struct PlaylistFlags {
    /// The paths after the first.
    std::vector<std::string> more_paths;
    bool shuffle = false;
    bool repeat = false;
    /// In seconds.
    std::optional<double> interlude;
};

/// Whether `play` was given more than one song, or a flag that only a playlist has.
bool asks_for_playlist(const PlayCommandOptions& options);

int run_playlist(const PlayCommandOptions& options);

} // namespace tutti::cli
