#pragma once

#include "game/app/practice/practice.h"
#include "game/stage/play_request.h"

namespace tutti::cli {

struct PlayCommandOptions {
    stage::PlayRequest request;
    profile::Overrides overrides;
    bool loop = false;
    bool practice = false;
    bool watch = false;
    /// Empty for none.
    std::filesystem::path record;
    std::filesystem::path result;

    /// Of a playlist: the paths after the first, and its own flags.
    std::vector<std::string> more_paths;
    bool shuffle = false;
    bool repeat = false;
    std::optional<double> interlude_seconds;
};

int run_play(const PlayCommandOptions& options);
/// For `run_play`, when it is given more than one song, or a flag that only a playlist has.
int run_playlist(const PlayCommandOptions& options);

/// Practice that reads the chart again by the same request after every save, and reports on standard error.
/// Only a choice that does not suit the chart at the start is fatal; all else the next save may mend.
app::PracticeOptions watching(const stage::PlayRequest& request);

} // namespace tutti::cli
