#pragma once

#include "charts/formats/format.h"

#include <set>

namespace tutti::charts {

/// Every sound, picture and video that the song and its charts name.
std::set<std::filesystem::path> media_of(const Song& song);

/// Whether writing at `place`, however it is spelt, would destroy a file of the song: one that it or another
/// chart in its folder reads, or its mod's art. Charts in the format `remade` do not count unless the song
/// itself is in that format, as they are what an earlier conversion left.
bool is_own_file(const Song& song, const std::filesystem::path& place, const Format* remade = nullptr);

} // namespace tutti::charts
