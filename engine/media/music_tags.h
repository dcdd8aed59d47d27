#pragma once

#include "engine/base/music_tags.h"

#include <filesystem>

namespace tutti::engine {

/// Reads only the headers of an audio or video file. One that cannot be read has no tags.
MusicTags read_music_tags(const std::filesystem::path& file);

} // namespace tutti::engine
