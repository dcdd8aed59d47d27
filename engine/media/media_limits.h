#pragma once

#include <chrono>

namespace tutti::engine {

inline constexpr std::chrono::minutes max_track_duration{180};

/// In pixels, of video that is read or written.
inline constexpr int max_video_side = 8192;

inline constexpr int max_video_fps = 1000;

} // namespace tutti::engine
