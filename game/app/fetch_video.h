#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::app {

/// The video of this id in the cache, or an empty path.
std::filesystem::path cached_video(std::string_view id, const std::filesystem::path& cache);

struct FetchedVideo {
    std::filesystem::path file;
    /// Why it may be worse than it could be, and how to fetch it again.
    std::vector<std::string> warnings;
};

/// Has the user's `yt-dlp` download a chart's video into the cache, and waits for it. Only a whole video ever
/// gets its name, or replaces the one that is there.
/// Throws std::runtime_error with a message for the user, also when `stop` is requested.
FetchedVideo fetch_video(std::string_view id, const std::filesystem::path& cache,
                         const std::stop_token& stop = {});

} // namespace tutti::app
