#pragma once

#include <chrono>

namespace tutti::engine {

/// Songs are held decoded, at 11 MiB a minute.
inline constexpr std::chrono::minutes max_track_duration{180};

/// Of a hit sound or keysound.
inline constexpr std::chrono::minutes max_sound_duration{10};

/// In pixels, of video that is read or written.
inline constexpr int max_video_side = 8192;

inline constexpr int max_video_fps = 1000;

} // namespace tutti::engine
