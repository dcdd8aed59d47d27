#pragma once

#include "charts/formats/stepmania/song_files.h"
#include "charts/formats/stepmania/timeline.h"

namespace tutti::charts::stepmania {

/// The changes of all three layers in time order. `song_end` is when the song's own background returns.
std::vector<BackgroundChange> read_background_changes(const Simfile& file, const SongFiles& folder,
                                                      const Art& art, const Timeline& song_timeline,
                                                      SongTime song_end);

/// The fields of an entry after its beat. The names are as they stand in the file; empty for none.
std::string background_fields(const BackgroundChange& change, std::string_view file,
                              std::string_view second_file);

} // namespace tutti::charts::stepmania
