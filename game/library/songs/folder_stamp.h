#pragma once

#include "charts/song_folder.h"

#include <cstdint>
#include <string>

/// A stamp is a number that changes when files do. Taking one opens no file.
namespace tutti::library {

/// Of the names of all its files, and the size and time of those that are not media.
std::uint64_t stamp_of(const charts::SongFolder& folder);
/// Of the size and time of each path, which is in UTF-8.
std::uint64_t stamp_of(const std::vector<std::string>& paths);

} // namespace tutti::library
