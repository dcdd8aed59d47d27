#pragma once

#include <filesystem>
#include <stop_token>
#include <string_view>

namespace tutti::library {

/// The video of this id in the cache, or an empty path.
std::filesystem::path cached_video(std::string_view id, const std::filesystem::path& cache);

/// Has the user's `yt-dlp` download a chart's video into the cache, unless it is there, and returns the
/// file. It blocks, so a screen calls it on a worker thread. Only a whole video ever gets its name.
/// Throws std::runtime_error with a message for the user, also when `stop` is requested.
std::filesystem::path fetch_video(std::string_view id, const std::filesystem::path& cache,
                                  const std::stop_token& stop = {});

} // namespace tutti::library
