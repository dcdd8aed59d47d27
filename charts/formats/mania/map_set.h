#pragma once

#include "charts/formats/format.h"
#include "charts/formats/mania/map_files.h"

namespace tutti::charts::mania {

struct MapReader {
    /// Of one map, in lower case.
    std::string_view extension;
    Song (*read)(const Source& source, std::string_view text, const MapFiles& files) = nullptr;
    /// Null if no map is for another game.
    bool (*is_for_other_game)(std::string_view text) = nullptr;
};

/// Reads one map, or all those in an archive.
Song read_map_or_set(const Source& source, const ReadOptions& options, const MapReader& reader);

} // namespace tutti::charts::mania
