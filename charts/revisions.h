#pragma once

#include "charts/song.h"

/// Comparing two readings of a file that is being edited.
namespace tutti::charts {

/// The time of the first note, event, tempo or scroll speed that is not the same in both. Where a thing is
/// written in the file does not count, and only the first few million notes are compared.
std::optional<SongTime> first_difference(const Chart& before, const Chart& after);

/// What tells a chart from the others of its song, while they are added, moved and renamed.
class ChartIdentity {
public:
    ChartIdentity(const Song& song, std::size_t index);

    /// The index of the chart that is most like it; of several, the nearest to where it was.
    std::size_t find_in(const Song& song) const;

private:
    std::vector<std::filesystem::path> files_;
    std::string style_;
    std::string difficulty_;
    std::string name_;
    std::size_t index_;
};

} // namespace tutti::charts
