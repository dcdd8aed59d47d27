#include "charts/formats/stepmania/writer/fitted_timing.h"

#include "charts/formats/writing/scroll_changes.h"
#include "charts/formats/writing/tempo_steps.h"
#include "charts/formats/writing/tidy.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tutti::charts::stepmania {
namespace {

/// Replaces any entry on that row. Rows come in order.
void set_entry(TimingList& list, Row row, std::array<double, 3> values) {
    if (!list.empty() && list.back().row() == row) {
        list.pop_back();
    }
    if (list.empty() || list.back().values != values) {
        list.push_back({beat_of(row), values});
    }
}

/// Lays down tempos, a moment at a time in time order.
class TempoFitter {
public:
    TempoFitter(const TempoMap& grid, Conversion& conversion, TimingList& bpms)
        : grid_(grid), conversion_(conversion), bpms_(bpms), unreached_(grid.segments().subspan(1)),
          bpm_(grid.segments().front().bpm), seconds_(grid.segments().front().seconds) {
        set_entry(bpms_, 0, {bpm_});
    }

    void add(SongTime moment) {
        reach(to_seconds(moment));
        const bool is_bent = pin(to_seconds(moment), row_of(grid_.beat_at(moment)));
        conversion_.lose_if(is_bent, "the tempo bends to reach notes that are off the grid");
    }

    /// Takes in the grid's own changes up to there.
    void reach(double seconds) {
        for (; !unreached_.empty() && unreached_.front().seconds <= seconds;
             unreached_ = unreached_.subspan(1)) {
            pin(unreached_.front().seconds, row_of(unreached_.front().beat));
            bpm_ = unreached_.front().bpm;
            set_entry(bpms_, row_, {bpm_});
        }
    }

private:
    double seconds_at(Row row) const { return seconds_ + beat_of(row - row_) * 60 / bpm_; }

    /// Returns whether the tempo had to bend.
    bool pin(double seconds, Row wanted) {
        const double slack = conversion_.slack;
        if (seconds <= seconds_ + slack) {
            return false;
        }
        const Row row = std::max(wanted, row_ + 1);
        if (std::abs(seconds_at(row) - seconds) <= slack) {
            seconds_ = seconds_at(row);
            row_ = row;
            return false;
        }
        // Back on the grid where it can be, so that the notes after it need no bend.
        const double on_grid = to_seconds(grid_.time_at(beat_of(row)));
        const double target = std::abs(on_grid - seconds) <= slack && on_grid > seconds_ ? on_grid : seconds;
        const Row beat_before = std::max(row - rows_per_beat, row_);
        const Row from = seconds_at(beat_before) < target - slack ? beat_before : row_;
        const double beats = beat_of(row - from);
        const double exact = beats * 60 / (target - seconds_at(from));
        const double bpm = rounded(exact, exact * std::min(2e-6 / (target - seconds_at(from)), 1e-3));
        set_entry(bpms_, from, {bpm});
        set_entry(bpms_, row, {bpm_});
        seconds_ = seconds_at(from) + beats * 60 / bpm;
        row_ = row;
        return true;
    }

    const TempoMap& grid_;
    Conversion& conversion_;
    TimingList& bpms_;
    std::span<const TempoSegment> unreached_;
    /// The tempo from the last row that has a moment, and that row with its time.
    double bpm_;
    double seconds_;
    Row row_ = 0;
};

/// Here a faster tempo scrolls faster. These ratios make the notes travel as they did.
TimingList scroll_ratios(const Chart& chart, const Timeline& timeline) {
    const Scroll& scroll = chart.scroll;
    const Curve& position = scroll.groups.front().position;
    const double main_bpm = chart.tempo.main_bpm(chart.notes->summary().first, chart.notes->summary().last);
    std::set<Row> rows;
    for (const TimingEntry& entry : timeline.tags().bpms) {
        rows.insert(entry.row());
    }
    for (const Curve::Piece& piece : position.pieces()) {
        rows.insert(piece.start <= chart.notes->summary().last ? nearest_row(timeline, piece.start) : 0);
    }
    TimingList ratios;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const Row end = std::next(row) == rows.end() ? *row + rows_per_beat : *std::next(row);
        const SongTime from = timeline.time_at(*row);
        const SongTime to = timeline.time_at(end);
        const SongTime middle = from + (to - from) / 2;
        const double plain =
            position.slope_at(middle) / scroll.units_per_second * main_bpm / chart.tempo.bpm_at(middle);
        const double exact = (position.at(to) - position.at(from)) / scroll.units_per_second * main_bpm / 60 /
                             beat_of(end - *row);
        // A row or two out of place does not show.
        const bool is_plain = std::abs(exact - plain) * static_cast<double>(end - *row) < 2;
        const double ratio = std::clamp(is_plain ? plain : exact, -limits::bpm, limits::bpm);
        set_entry(ratios, *row, {rounded(ratio, std::max(std::abs(ratio) / 1000, 1e-6))});
    }
    return ratios.size() == 1 && ratios.front().value() == 1 ? TimingList() : ratios;
}

TimingList speed_entries(const Curve& scale, const Timeline& timeline) {
    TimingList speeds;
    const std::vector<Stretch> stretches = stretches_of(scale);
    if (!stretches.empty()) {
        set_entry(speeds, 0, {1});
    }
    for (const Stretch& stretch : stretches) {
        // The last value says that the length is in seconds.
        set_entry(speeds, nearest_row(timeline, stretch.time),
                  {rounded(stretch.factor, 1e-4), to_seconds(stretch.length), 1});
    }
    return speeds;
}

} // namespace

TimingTags fitted_timing(Conversion& conversion, std::vector<SongTime> moments) {
    std::ranges::sort(moments);
    const TempoMap grid = conversion.unbroken_tempo(moments.empty() ? time_limit : moments.front());
    TimingTags tags{.offset = -grid.segments().front().seconds};
    TempoFitter fitter(grid, conversion, tags.bpms);
    for (const SongTime moment : moments) {
        fitter.add(moment);
    }
    fitter.reach(to_seconds(time_limit));

    const Timeline timeline(tags, {});
    for (const Meter& meter : grid.meters()) {
        const Meter whole = whole_signature(meter);
        const Row row = nearest_row(timeline, grid.time_at(meter.beat));
        if (tags.signatures.empty() || tags.signatures.back().row() < row) {
            tags.signatures.push_back(
                {beat_of(row), {whole.numerator, static_cast<double>(whole.denominator)}});
        }
    }
    tags.scrolls = scroll_ratios(conversion.chart, timeline);
    tags.speeds = speed_entries(conversion.chart.scroll.scale, timeline);
    return tags;
}

Row nearest_row(const Timeline& timeline, SongTime time) {
    const auto first_from = [&](SongTime from) {
        Row low = 0;
        for (Row high = row_of(farthest_beat); low < high;) {
            const Row middle = low + (high - low) / 2;
            if (timeline.time_at(middle) < from) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    };
    const Row after = first_from(time);
    const SongTime before = timeline.time_at(std::max<Row>(after - 1, 0));
    return time - before < timeline.time_at(after) - time ? first_from(before) : after;
}

} // namespace tutti::charts::stepmania
