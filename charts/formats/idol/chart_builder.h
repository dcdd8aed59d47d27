#pragma once

#include "charts/formats/source.h"
#include "charts/song.h"

namespace tutti::charts::idol {

inline constexpr int bandori_lanes = 7;
inline constexpr int sif_lanes = 9;

/// Notes may lie off the track, but no further than this from it.
inline constexpr double lane_limit = 1'000;
inline constexpr double speed_limit = 1e9;

/// Collects a chart's notes, and makes the checks that the idol formats share.
class ChartBuilder {
public:
    explicit ChartBuilder(const Source& source)
        : source_(source), errors_before_(source.diagnostics().error_count()) {}

    Chart& chart() { return song_.charts.front(); }
    Song& song() { return song_; }
    /// In the order they were added.
    std::span<Note> notes() { return notes_; }

    /// `details.path` makes it a hold.
    void add(Note note, NoteDetails details = {});

    // Each reports a value that is past its limit, at `offset`.
    std::optional<SongTime> time(double seconds, std::size_t offset) const;
    bool accepts_bpm(double bpm, std::size_t offset) const;
    bool accepts_speed(double speed, std::size_t offset) const;
    bool accepts_lane(double lane, std::size_t offset) const;
    /// Counts a section or a change of speed.
    bool accepts_change(std::size_t offset);

    bool has_errors() const { return source_.diagnostics().error_count() > errors_before_; }

    Song finish(std::string_view rules, int lanes);

private:
    const Source& source_;
    std::size_t errors_before_;
    std::size_t changes_ = 0;
    Song song_{.charts = std::vector<Chart>(1)};
    std::vector<Note> notes_;
    /// The entry of `Chart::details` for each kind of note that is no hold.
    std::map<std::tuple<std::string, std::uint32_t, float, Direction, int, int, bool>, std::uint32_t> shared_;
};

} // namespace tutti::charts::idol
