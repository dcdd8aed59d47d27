#pragma once

#include "charts/formats/stepmania/dialect.h"
#include "charts/song_folder.h"

#include <set>

namespace tutti::charts::stepmania {

/// By its extension; null for a file that is no simfile.
const Dialect* dialect_of(const std::filesystem::path& file);

/// The letters and digits of a title, in one case: what stays the same when formats write it their own way.
std::string title_key(std::string_view title);
/// The `title_key` of the song's title with its subtitle, and of those in Latin letters. It reads the file's
/// head.
std::set<std::string> title_keys_of(const std::filesystem::path& simfile);

/// Takes out each simfile whose song is there in a better dialect, by the same file name or the same title.
void drop_superseded(std::vector<std::filesystem::path>& files);

/// A `Format::arrange`: leaves one dialect of each song, and puts edits after the songs.
void arrange_simfiles(SongFolder& folder);

} // namespace tutti::charts::stepmania
