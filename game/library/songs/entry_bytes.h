#pragma once

#include "game/library/songs/song_entry.h"

/// The index's packed form of its lists of songs, skipped files and texts. It is a cache for one machine, so
/// numbers are as they are in memory.
namespace tutti::library {

template <typename Item>
std::string pack_list(const std::vector<Item>& items);

/// Appends to the list. Throws `DatabaseError` on damaged bytes.
template <typename Item>
void unpack_list(std::string_view bytes, std::vector<Item>& items);

} // namespace tutti::library
