#include "charts/formats/stepmania/timeline.h"

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

/// In beats a second. Above it, rounding a note's time to a microsecond would visibly move the note.
constexpr double speed_too_fine_for_times = 20'000;
/// In beats.
constexpr double position_tolerance = 1e-3;

/// Hands out a list's entries as their rows come.
class ListCursor {
public:
    explicit ListCursor(const TimingList& list) : rest_(list) {}

    double value_on(Row row, double otherwise) {
        if (rest_.empty() || rest_.front().row() != row) {
            return otherwise;
        }
        const double value = rest_.front().value();
        rest_ = rest_.subspan(1);
        return value;
    }

private:
    std::span<const TimingEntry> rest_;
};

std::vector<Row> rows_of_changes(const TimingTags& tags) {
    std::vector<Row> rows{0};
    for (const TimingList* list : {&tags.bpms, &tags.stops, &tags.delays, &tags.scrolls}) {
        for (const TimingEntry& entry : *list) {
            rows.push_back(entry.row());
        }
    }
    for (const TimingList* list : {&tags.warps, &tags.fakes}) {
        for (const TimingEntry& entry : *list) {
            rows.push_back(entry.row());
            rows.push_back(entry.row() + row_of(entry.value()));
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

std::vector<Meter> meters_of(const TimingList& signatures) {
    std::vector<Meter> meters;
    if (signatures.empty() || signatures.front().row() > 0) {
        meters.emplace_back();
    }
    for (const TimingEntry& entry : signatures) {
        meters.push_back(
            {beat_of(entry.row()), std::floor(entry.values[0]), static_cast<int>(entry.values[1])});
    }
    return meters;
}

} // namespace

double Timeline::Anchor::seconds_reaching(double later_row) const {
    const double beats = (later_row - static_cast<double>(row)) / rows_per_beat;
    if (beats <= 0) {
        return seconds + beats * 60 / bpm;
    }
    return seconds + delay + stop + (warped ? 0 : beats * 60 / bpm);
}

double Timeline::Anchor::seconds_of_notes(Row later_row) const {
    return later_row == row ? seconds + delay : seconds_reaching(static_cast<double>(later_row));
}

double Timeline::Anchor::position_at(Row later_row) const {
    return position + beat_of(later_row - row) * scroll_ratio;
}

Timeline::Timeline(TimingTags tags, SongTime shift)
    : tags_(std::move(tags)), shift_(shift), anchors_(place_anchors(tags_)), position_(position_curve()) {}

std::vector<Timeline::Anchor> Timeline::place_anchors(const TimingTags& tags) {
    ListCursor bpms(tags.bpms);
    ListCursor stops(tags.stops);
    ListCursor delays(tags.delays);
    ListCursor scrolls(tags.scrolls);
    ListCursor warps(tags.warps);
    ListCursor fakes(tags.fakes);

    const std::vector<Row> rows = rows_of_changes(tags);
    Row warp_end = rows.front();
    Row fake_end = rows.front();
    Anchor before{.seconds = -tags.offset,
                  .bpm = std::max(tags.bpms.front().value(), slowest_bpm),
                  .scroll_ratio = tags.scrolls.empty() ? 1 : tags.scrolls.front().value()};
    std::vector<Anchor> anchors;
    anchors.reserve(rows.size());
    for (const Row row : rows) {
        warp_end = std::max(warp_end, row + row_of(warps.value_on(row, 0)));
        fake_end = std::max(fake_end, row + row_of(fakes.value_on(row, 0)));
        before = {.row = row,
                  .seconds = before.seconds_reaching(static_cast<double>(row)),
                  .position = before.position_at(row),
                  .delay = delays.value_on(row, 0),
                  .stop = stops.value_on(row, 0),
                  .bpm = std::max(bpms.value_on(row, before.bpm), slowest_bpm),
                  .scroll_ratio = scrolls.value_on(row, before.scroll_ratio),
                  .warped = row < warp_end,
                  .fake = row < fake_end};
        anchors.push_back(before);
    }
    return anchors;
}

const Timeline::Anchor& Timeline::anchor_at(Row row) const {
    return *(std::ranges::upper_bound(anchors_.begin() + 1, anchors_.end(), row, {}, &Anchor::row) - 1);
}

double Timeline::seconds_reaching(double row) const {
    return anchor_at(static_cast<Row>(std::floor(row))).seconds_reaching(row);
}

SongTime Timeline::time_of(double seconds) const {
    const SongTime time = from_seconds(seconds);
    return time == -time_limit ? time : std::min(time + shift_, time_limit);
}

std::optional<SongTime> Timeline::frozen_from() const {
    constexpr double longest = to_seconds(longest_standstill);
    std::optional<double> slow_from;
    for (const Anchor& anchor : anchors_) {
        if (slow_from && anchor.seconds - *slow_from > longest) {
            break;
        }
        const double resumes = anchor.seconds + anchor.delay + anchor.stop;
        if (resumes - anchor.seconds > longest) {
            return time_of(anchor.delay > longest ? anchor.seconds : anchor.seconds + anchor.delay);
        }
        slow_from =
            anchor.bpm < 1 && !anchor.warped ? std::optional(slow_from.value_or(resumes)) : std::nullopt;
    }
    return slow_from ? std::optional(time_of(*slow_from)) : std::nullopt;
}

SongTime Timeline::time_at(Row row) const {
    return time_of(anchor_at(row).seconds_of_notes(row));
}

RowTiming Timeline::at(Row row) const {
    const Anchor& anchor = anchor_at(row);
    const bool pauses_here = row == anchor.row && anchor.delay + anchor.stop > 0;
    RowTiming timing{.time = time_of(anchor.seconds_of_notes(row)),
                     .fake = anchor.fake || (anchor.warped && !pauses_here)};
    if (anchor.warped || timing.time == time_limit || std::abs(anchor.speed()) > speed_too_fine_for_times) {
        const double position = anchor.position_at(row);
        if (std::abs(position - position_.at(timing.time)) > position_tolerance) {
            timing.position = position;
        }
    }
    return timing;
}

TempoMap Timeline::tempo_map() const {
    const Anchor& first = anchors_.front();
    std::vector<TempoSegment> segments{{first.seconds, beat_of(first.row), first.bpm}};
    bool interrupted = false;
    for (const Anchor& anchor : anchors_) {
        const double pause = anchor.delay + anchor.stop;
        if (pause > 0) {
            segments.push_back({anchor.seconds, beat_of(anchor.row), anchor.bpm, 0, true});
        }
        if (!anchor.warped && (interrupted || pause > 0 || anchor.bpm != segments.back().bpm)) {
            segments.push_back({anchor.seconds + pause, beat_of(anchor.row), anchor.bpm});
        }
        interrupted = anchor.warped;
    }
    for (TempoSegment& segment : segments) {
        segment.seconds += to_seconds(shift_);
    }
    return {std::move(segments), meters_of(tags_.signatures)};
}

Curve Timeline::position_curve() const {
    const Anchor& first = anchors_.front();
    std::vector<Curve::Piece> pieces{{time_of(first.seconds), first.position, first.speed()}};
    for (const Anchor& anchor : anchors_) {
        const double pause = anchor.delay + anchor.stop;
        if (pause > 0) {
            pieces.push_back({time_of(anchor.seconds), anchor.position, 0});
        }
        if (!anchor.warped && (pause > 0 || &anchor != &first)) {
            pieces.push_back({time_of(anchor.seconds + pause), anchor.position, anchor.speed()});
        }
    }
    return Curve(std::move(pieces));
}

Curve Timeline::scale_curve() const {
    const bool starts_at_first_ratio = !tags_.speeds.empty() && tags_.speeds.front().values[1] == 0;
    double previous = starts_at_first_ratio ? tags_.speeds.front().value() : 1;
    Curve scale(previous, 0);
    for (const TimingEntry& entry : tags_.speeds) {
        const auto [ratio, length, unit] = entry.values;
        const auto row = static_cast<double>(entry.row());
        const double start = seconds_reaching(row);
        const double end = unit != 0
                               ? start + length
                               : seconds_reaching(static_cast<double>(row_of(beat_of(entry.row()) + length)));
        // An entry takes over once the song's beat rounds to its row.
        const SongTime takes_over = time_of(seconds_reaching(row - 0.5));
        scale.move_to(takes_over, end > start ? previous : ratio);
        if (end > start) {
            scale.move_to(time_of(start), ratio, time_of(end) - time_of(start));
        }
        previous = ratio;
    }
    return scale;
}

void Timeline::apply_to(Chart& chart) const {
    chart.pack_shift = shift_;
    chart.tempo = tempo_map();
    const NoteSummary& notes = chart.notes->summary();
    chart.scroll = {.unit = ScrollUnit::beats,
                    .units_per_second = chart.tempo.main_bpm(notes.first, notes.last) / 60,
                    .groups = {{.position = position_}},
                    .scale = scale_curve()};
    for (const TimingEntry& entry : tags_.labels) {
        chart.labels.push_back({time_at(entry.row()), unescaped(entry.text)});
    }
    for (const TimingEntry& entry : tags_.combos) {
        chart.combo_steps.push_back({time_at(entry.row()), static_cast<int>(std::max(entry.values[0], 0.0)),
                                     static_cast<int>(std::max(entry.values[1], 0.0))});
    }
}

} // namespace tutti::charts::stepmania
