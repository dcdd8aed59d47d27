#pragma once

#include "charts/formats/stepmania/simfile.h"

#include <functional>
#include <span>

namespace tutti::charts::stepmania {

/// StepMania puts everything on a grid of 48 rows a beat.
using Row = std::int64_t;
inline constexpr Row rows_per_beat = 48;
/// Further beats count as this one, which keeps sums of rows from overflowing.
inline constexpr double farthest_beat = 1e9;
/// Slower tempos count as this one, which keeps every time finite.
inline constexpr double slowest_bpm = 1e-9;
/// Of a file that gives none.
inline constexpr double default_bpm = 60;

/// The nearest row; halves go to even.
Row row_of(double beat);

constexpr double beat_of(Row row) {
    return static_cast<double>(row) / rows_per_beat;
}

/// `beat=value=value`.
struct TimingEntry {
    double beat = 0;
    std::array<double, 3> values{};
    /// The first value as written.
    std::string_view text;

    Row row() const { return row_of(beat); }
    double value() const { return values[0]; }
};
using TimingList = std::vector<TimingEntry>;

/// The timing of a song or chart. Once tidied, each list is in order, with at most one entry a row, and holds
/// only what `.ssc` allows: no negative tempo or pause.
struct TimingTags {
    /// Beat 0 is at minus this many seconds.
    double offset = 0;
    /// Never empty.
    TimingList bpms;
    TimingList stops;
    TimingList delays;
    TimingList warps;
    TimingList fakes;
    TimingList signatures;
    TimingList tick_counts;
    TimingList combos;
    TimingList labels;
    TimingList scrolls;
    TimingList speeds;
};

/// Of all the lists together.
std::size_t entry_count(const TimingTags& timing);

/// How a tag writes one of the lists.
struct ListSyntax {
    std::string_view tag;
    TimingList TimingTags::*list;
    /// For messages.
    std::string_view shape;
    std::size_t least_values = 1;
    std::size_t most_values = 1;
    /// Whether it takes the place of the entries before it. Otherwise it adds to them.
    bool replaces = false;
};

/// Makes an entry of the parts between its equals signs, of which there are as many as the syntax asks.
using ReadEntry = std::function<TimingEntry(const Simfile& file, const ListSyntax& syntax,
                                            std::span<std::string_view> parts, bool is_first)>;
TimingEntry plain_entry(const Simfile& file, const ListSyntax& syntax, std::span<std::string_view> parts,
                        bool is_first);

/// The lists as written, sorted by beat.
TimingTags read_lists(const Simfile& file, const Tags& tags, std::span<const ListSyntax> syntaxes,
                      const ReadEntry& read_entry = plain_entry);
double read_offset(const Simfile& file, const Tags& tags, double inherited = 0);
/// Drops what StepMania skips, and gives a tempo where there is none.
void tidy(TimingTags& timing);

inline constexpr auto sm_lists = std::to_array<ListSyntax>({
    {"bpms", &TimingTags::bpms, "beat=bpm", 1, 1, true},
    {"stops", &TimingTags::stops, "beat=seconds", 1, 1, true},
    {"freezes", &TimingTags::stops, "beat=seconds", 1, 1, true},
    {"delays", &TimingTags::delays, "beat=seconds"},
    {"timesignatures", &TimingTags::signatures, "beat=numerator=denominator", 2, 2},
    {"tickcounts", &TimingTags::tick_counts, "beat=ticks"},
});

/// It has every list, once.
inline constexpr auto ssc_lists = std::to_array<ListSyntax>({
    {"bpms", &TimingTags::bpms, "beat=bpm"},
    {"stops", &TimingTags::stops, "beat=seconds"},
    {"delays", &TimingTags::delays, "beat=seconds"},
    {"timesignatures", &TimingTags::signatures, "beat=numerator=denominator", 2, 2},
    {"tickcounts", &TimingTags::tick_counts, "beat=ticks"},
    {"warps", &TimingTags::warps, "beat=length"},
    {"fakes", &TimingTags::fakes, "beat=length"},
    {"combos", &TimingTags::combos, "beat=hit or beat=hit=miss", 1, 2},
    {"labels", &TimingTags::labels, "beat=text"},
    {"scrolls", &TimingTags::scrolls, "beat=ratio"},
    {"speeds", &TimingTags::speeds, "beat=ratio=length=unit", 2, 3},
});

} // namespace tutti::charts::stepmania
