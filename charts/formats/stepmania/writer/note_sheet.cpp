#include "charts/formats/stepmania/writer/note_sheet.h"

#include "charts/formats/stepmania/note_builder.h"
#include "charts/formats/stepmania/writer/fitted_timing.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace tutti::charts::stepmania {

NoteSheet::NoteSheet(const Chart& chart, const Timeline& timeline, bool has_letters, Losses& losses)
    : chart_(chart), timeline_(timeline), frozen_from_(timeline.frozen_from()), has_letters_(has_letters),
      losses_(losses), spans_(static_cast<std::size_t>(chart.lanes.count)) {}

Row NoteSheet::row_at(SongTime time, Row lowest, const auto& fits) const {
    constexpr Row longest_search = 1 << 16;
    const Row first = nearest_row(timeline_, time);
    const SongTime shared = timeline_.time_at(first);
    const Row start = std::max(first, lowest);
    for (Row row = start; row < start + longest_search && timeline_.time_at(row) == shared; ++row) {
        if (fits(row, timeline_.at(row))) {
            return row;
        }
    }
    return timeline_.time_at(start) == shared ? start : first;
}

void NoteSheet::add(const Note& note) {
    const int lane = static_cast<int>(note.lane);
    Span& span = spans_[static_cast<std::size_t>(lane)];
    const Row head =
        row_at(note.time, std::max(last_head_, span.tail + 1), [&](Row row, const RowTiming& timing) {
            return timing.position == chart_.details_of(note).position && (note.fake || !timing.fake) &&
                   (note.division == 0 || note.division == rows_per_measure / std::gcd(row, rows_per_beat));
        });
    if (head <= span.tail && !make_way(note, lane, head)) {
        return;
    }
    Row tail = head;
    if (note.hold && note.kind != NoteKind::mine) {
        const std::optional<double> position = chart_.path_of(note).back().position;
        tail = row_at(note.end(), head + 1,
                      [&](Row /*row*/, const RowTiming& timing) { return timing.position == position; });
        // The reader cut this hold short, at a delay that never ends.
        tail += note.end() == frozen_from_ && timeline_.time_at(tail) < note.end() ? 1 : 0;
    }
    losses_.lose_if(note.hold && tail <= head, "long mines, and holds of under 2 ms, lose their length");
    cells_[{head, lane}] = cell_of(note, tail > head, head);
    if (tail > head) {
        cells_[{tail, lane}] = "3";
    }
    span = {head, std::max(head, tail)};
    last_head_ = head;
}

bool NoteSheet::make_way(const Note& note, int lane, Row row) {
    const Span& span = spans_[static_cast<std::size_t>(lane)];
    if (row <= span.head || note.kind == NoteKind::mine) {
        losses_.lose(1, "notes that lie on another are dropped");
        return false;
    }
    losses_.lose(1, "holds end sooner, to leave room for the next note");
    cells_.erase({span.tail, lane});
    if (const Row tail = row - rows_per_beat / 4; tail > span.head) {
        cells_[{tail, lane}] = "3";
    } else {
        std::string& head = cells_[{span.head, lane}];
        head[head.starts_with('{') ? 1 : 0] = '1';
    }
    return true;
}

void NoteSheet::add(const SoundCue& cue) {
    const Row row = nearest_row(timeline_, cue.time);
    int lane = 0;
    while (cells_.contains({row, lane})) {
        ++lane;
    }
    losses_.lose_if(lane >= chart_.lanes.count, "sounds that play unaided are dropped where a row is full");
    if (lane < chart_.lanes.count) {
        cells_[{row, lane}] = fmt::format("K[{}]", cue.keysound);
    }
}

std::string NoteSheet::cell_of(const Note& note, bool is_hold, Row row) const {
    constexpr int lettered_players = 3;
    const NoteDetails& details = chart_.details_of(note);
    char symbol = is_hold ? '2' : '1';
    if (note.kind == NoteKind::mine || note.kind == NoteKind::lift) {
        symbol = note.kind == NoteKind::mine ? 'M' : 'L';
    } else if (note.roll && is_hold) {
        symbol = '4';
    } else if (has_letters_ && note.side < lettered_players) {
        symbol = static_cast<char>((is_hold ? 'x' : 'X') + note.side);
    }
    const bool needs_fake = note.fake && !timeline_.at(row).fake;
    std::string cell(1, symbol);
    if (details.visibility == Visibility::always && needs_fake && symbol == '1') {
        cell = "F";
    } else if (details.visibility != Visibility::always || needs_fake) {
        constexpr std::string_view appearances = "nvsh";
        cell = fmt::format("{{{}|{}|{:d}|0}}", symbol,
                           appearances[static_cast<std::size_t>(details.visibility)], needs_fake);
    }
    const std::int32_t keysound = cell_keysound(details);
    return keysound < 0 ? cell : fmt::format("{}[{}]", cell, keysound);
}

Row NoteSheet::last_measure() const {
    return cells_.empty() ? -1 : cells_.rbegin()->first.first / rows_per_measure;
}

std::vector<Row> NoteSheet::measures_unlike(const NoteSheet& other) const {
    decltype(cells_) unlike;
    std::set_symmetric_difference(cells_.begin(), cells_.end(), other.cells_.begin(), other.cells_.end(),
                                  std::inserter(unlike, unlike.end()));
    std::vector<Row> numbers;
    numbers.reserve(unlike.size());
    for (const auto& [place, cell] : unlike) {
        numbers.push_back(place.first / rows_per_measure);
    }
    return numbers;
}

std::string NoteSheet::measures(Row first, Row last) const {
    std::string text;
    for (Row measure = first; measure <= last; ++measure) {
        const Row start = measure * rows_per_measure;
        auto cell = cells_.lower_bound({start, 0});
        const auto end = cells_.lower_bound({start + rows_per_measure, 0});
        const Row step = std::accumulate(cell, end, rows_per_beat, [](Row common, const auto& entry) {
            return std::gcd(common, entry.first.first);
        });
        text += fmt::format("{}// measure {}\n", measure == first ? "" : ",  ", measure);
        for (Row row = start; row < start + rows_per_measure; row += step) {
            for (int lane = 0; lane < chart_.lanes.count; ++lane) {
                const bool is_filled = cell != end && cell->first == std::pair(row, lane);
                text += is_filled ? std::string_view((cell++)->second) : "0";
            }
            text += '\n';
        }
    }
    return text;
}

std::int32_t cell_keysound(const NoteDetails& details) {
    const auto sound = std::ranges::find_if(
        details.sounds, [](const NoteSound& each) { return each.is_music && each.keysound >= 0; });
    return sound == details.sounds.end() ? -1 : sound->keysound;
}

} // namespace tutti::charts::stepmania
