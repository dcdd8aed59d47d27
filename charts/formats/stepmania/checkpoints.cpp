#include "charts/formats/stepmania/checkpoints.h"

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

constexpr double default_ticks_per_beat = 4;

/// The first tick after `row` and up to `last`.
std::optional<Row> tick_after(Row row, Row last, const TimingList& tick_counts) {
    auto change = std::ranges::upper_bound(tick_counts, row + 1, {}, &TimingEntry::row);
    while (row < last) {
        const double count = change == tick_counts.begin() ? default_ticks_per_beat : (change - 1)->value();
        const Row end = change == tick_counts.end() ? last : std::min(last, change->row() - 1);
        if (count >= 1) {
            const Row spacing = rows_per_beat / std::min(static_cast<Row>(count), rows_per_beat);
            if (const Row tick = (row / spacing + 1) * spacing; tick <= end) {
                return tick;
            }
        }
        row = end;
        if (change != tick_counts.end()) {
            ++change;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<SongTime> find_checkpoints(JudgedRows rows, const Timeline& timeline, std::size_t most) {
    std::vector<SongTime> checkpoints;
    if (rows.holds.empty()) {
        return checkpoints;
    }
    std::ranges::sort(rows.holds, {}, &JudgedRows::Hold::head);
    std::ranges::stable_sort(rows.steps);
    Row covered = 0;
    auto step = rows.steps.begin();
    for (const auto& [head, tail] : rows.holds) {
        covered = std::max(covered, head);
        while (const auto tick = tick_after(covered, tail, timeline.tags().tick_counts)) {
            if (checkpoints.size() == most) {
                return checkpoints;
            }
            covered = *tick;
            step = std::find_if(step, rows.steps.end(), [&](Row row) { return row >= covered; });
            if (step == rows.steps.end() || *step != covered) {
                checkpoints.push_back(timeline.time_at(covered));
            }
        }
        covered = std::max(covered, tail);
    }
    return checkpoints;
}

} // namespace tutti::charts::stepmania
