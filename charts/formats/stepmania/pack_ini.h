#pragma once

#include "charts/formats/source.h"

#include <vector>

namespace tutti::charts::stepmania {

/// What the `Pack.ini` above a song's folder says.
struct Pack {
    /// Empty if it gives none.
    std::string title;
    /// How much later all of its songs' steps come.
    SongTime shift{};
    /// The file, or the places where it would be.
    std::vector<std::filesystem::path> files;
};

/// Nothing in it is an error.
Pack read_pack(const Source& song);

/// The shift that a song would get in a new folder of this one.
SongTime shift_in_pack(const std::filesystem::path& pack);

} // namespace tutti::charts::stepmania
