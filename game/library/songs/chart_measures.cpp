#include "game/library/songs/chart_measures.h"

#include "charts/chart_hash.h"
#include "charts/note_stream.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tutti::library {
namespace {

/// A scan does not read through a chart that streams more notes than this from disk.
constexpr charts::NoteIndex most_streamed_notes_measured = 5'000'000;
constexpr std::size_t density_parts = std::tuple_size_v<decltype(ChartEntry::density)>;

/// Of the notes that the player has to hit.
struct NoteCounts {
    std::array<std::uint64_t, density_parts> by_part{};
    std::uint64_t all = 0;
    std::uint64_t holds = 0;
    /// Times with several notes.
    std::uint64_t jumps = 0;
    /// On no quarter or eighth.
    std::uint64_t off_beat = 0;
};

bool is_off_beat(const charts::Note& note, const charts::TempoMap& tempo) {
    if (note.division != 0) {
        return note.division > 8;
    }
    constexpr double tolerance = 0.1;
    return std::abs(std::remainder(2 * tempo.beat_at(note.time), 1)) > tolerance;
}

NoteCounts count_notes(const charts::Chart& chart, double seconds) {
    NoteCounts counts;
    SongTime row_time{};
    std::uint64_t notes_in_row = 0;
    const double parts_per_second = density_parts / seconds;
    for (charts::NoteStream stream(*chart.notes); const charts::Note* note = stream.peek(); stream.pop()) {
        if (note->fake || note->kind == charts::NoteKind::mine || !chart.lanes.is_human(note->side)) {
            continue;
        }
        notes_in_row = note->time == row_time ? notes_in_row + 1 : 1;
        row_time = note->time;
        const double part = std::clamp(to_seconds(note->time) * parts_per_second, 0.0, density_parts - 1.0);
        ++counts.by_part[static_cast<std::size_t>(part)];
        ++counts.all;
        counts.holds += note->hold ? 1 : 0;
        counts.jumps += notes_in_row == 2 ? 1 : 0;
        counts.off_beat += is_off_beat(*note, chart.tempo) ? 1 : 0;
    }
    return counts;
}

/// Notes a second in the fullest run of parts that lasts a second or more.
double peak_rate_of(const NoteCounts& counts, double seconds) {
    const double parts_per_second = density_parts / seconds;
    const auto run = static_cast<std::ptrdiff_t>(std::ceil(parts_per_second));
    std::uint64_t most = 0;
    for (auto first = counts.by_part.begin(); counts.by_part.end() - first >= run; ++first) {
        most = std::max(most, std::accumulate(first, first + run, std::uint64_t{0}));
    }
    return static_cast<double>(most) * parts_per_second / static_cast<double>(run);
}

void measure_notes(const charts::Chart& chart, ChartEntry& entry) {
    const double seconds = std::max(to_seconds(entry.length), 1.0);
    const NoteCounts counts = count_notes(chart, seconds);
    const auto per_second = [&](std::uint64_t count) { return static_cast<double>(count) / seconds; };
    const std::uint64_t peak = std::max<std::uint64_t>(std::ranges::max(counts.by_part), 1);
    std::ranges::transform(counts.by_part, entry.density.begin(), [&](std::uint64_t count) {
        return static_cast<std::uint8_t>(count * 255 / peak);
    });
    const double peak_rate = peak_rate_of(counts, seconds);
    entry.note_count = counts.all;
    entry.peak_notes_per_second = static_cast<float>(peak_rate);

    // What fills each axis, in notes a second, is as in StepMania, so that the two kinds compare.
    const std::array<double, 5> computed{per_second(counts.all) / 7, peak_rate / 10, per_second(counts.jumps),
                                         per_second(counts.holds), per_second(counts.off_beat) / 2};
    std::ranges::transform(std::ranges::max(chart.radar) > 0 ? chart.radar : computed, entry.radar.begin(),
                           [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); });
}

void measure_tempo(const charts::TempoMap& tempo, const charts::NoteSummary& notes, ChartEntry& entry) {
    double lowest = tempo.bpm_at(notes.first);
    double highest = lowest;
    for (const charts::TempoSegment& segment : tempo.segments()) {
        if (!segment.paused && segment.seconds > to_seconds(notes.first) &&
            segment.seconds < to_seconds(notes.last)) {
            lowest = std::min(lowest, segment.bpm);
            highest = std::max(highest, segment.bpm);
        }
    }
    entry.lowest_bpm = static_cast<float>(std::min(lowest, charts::limits::bpm));
    entry.highest_bpm = static_cast<float>(std::min(highest, charts::limits::bpm));
    entry.bpm_text = fmt::format("{:.0f}", std::round(entry.lowest_bpm));
    if (std::round(entry.highest_bpm) != std::round(entry.lowest_bpm)) {
        entry.bpm_text += fmt::format("-{:.0f}", std::round(entry.highest_bpm));
    }
}

} // namespace

void measure_chart(const charts::Chart& chart, ChartEntry& entry) {
    const charts::NoteSummary& notes = chart.notes->summary();
    entry.length = std::max(notes.last, SongTime::zero());
    measure_tempo(chart.tempo, notes, entry);
    if (chart.notes->in_memory().empty() && notes.count > most_streamed_notes_measured) {
        entry.note_count = notes.count_by_side[0];
        return;
    }
    entry.hash = charts::hash_of(chart);
    entry.unshifted_hash = chart.pack_shift == SongTime::zero() ? "" : charts::unshifted_hash_of(chart);
    entry.identity = charts::identity_of(chart);
    measure_notes(chart, entry);
}

} // namespace tutti::library
