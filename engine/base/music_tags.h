#pragma once

#include <filesystem>
#include <string>

namespace tutti {

/// What a file of music says of itself, each on one line; empty where it does not.
struct MusicTags {
    std::string title;
    std::string artist;
};

/// How the layers that decode no media are handed `engine::read_music_tags`.
using TagReader = MusicTags (*)(const std::filesystem::path& file);

} // namespace tutti
