#pragma once

#include "charts/formats/source.h"
#include "charts/song_folder.h"

/// Codename Engine keeps a song in one folder: `meta.json`, `charts/[VARIANT/]DIFFICULTY.json`, and `song/`.
namespace tutti::charts::funkin::codename {

/// What a chart's path says of it.
struct Place {
    std::filesystem::path song_folder;
    std::string song_name;
    std::string variant;
    std::string difficulty;
};

/// Nothing for a chart that lies in no such song.
std::optional<Place> place_of(const Source& source);
/// For a chart that is Codename's own, wherever it lies.
Place place_or_guess(const Source& source);

/// Takes a song's `charts` into its listing, in the order of its metadata.
void gather_charts(SongFolder& folder);
/// The folder whose listing takes the file in, or an empty path.
std::filesystem::path song_folder_above(const std::filesystem::path& file);

} // namespace tutti::charts::funkin::codename
