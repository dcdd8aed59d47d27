#pragma once

#include "game/library/songs/song_entry.h"

/// The index's packed form of its lists. It is a cache for one machine, so numbers are as they are in
/// memory. Unpacking appends to the list, and throws `DatabaseError` on damaged bytes.
namespace tutti::library {

std::string pack_list(const std::vector<SongEntry>& songs);
std::string pack_list(const std::vector<SkippedFile>& skipped);
std::string pack_list(const std::vector<std::string>& texts);

void unpack_list(std::string_view bytes, std::vector<SongEntry>& songs);
void unpack_list(std::string_view bytes, std::vector<SkippedFile>& skipped);
void unpack_list(std::string_view bytes, std::vector<std::string>& texts);

} // namespace tutti::library
