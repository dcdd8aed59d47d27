#pragma once

#include "charts/formats/source.h"
#include "charts/song.h"

namespace tutti::charts {

struct ReadOptions {
    /// The rule set to read a chart for, if its format has such a mode. Else, or if empty, the file decides.
    std::string mode;
    /// Where fetched videos are kept, by id.
    std::filesystem::path video_cache;
    /// Also warn of layout that the format's own guide advises against.
    bool style_advice = false;
    /// If some of a folder's files load, leave out those that do not, and give their errors as warnings.
    bool skips_broken_files = false;
};

/// A file that may be a chart.
struct Candidate {
    const std::filesystem::path& path;
    /// In lower case, with the extension.
    std::string_view name;
    /// The first 64 KiB, without a byte order mark.
    std::string_view head;
};

/// A row of the table of formats.
struct Format {
    std::string_view name;
    bool (*recognises)(const Candidate& file);
    /// Reports every mistake, and returns what it could read. The loader then fills in what the format
    /// leaves open: the folder, a missing title, music that the chart does not name, `events.txt`.
    Song (*read)(const Source& source, const ReadOptions& options);
};

} // namespace tutti::charts
