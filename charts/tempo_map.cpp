#include "charts/tempo_map.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tutti::charts {
namespace {

/// Beats closer than this are the same beat: times are rounded to microseconds.
constexpr double beat_tolerance = 1e-4;

double seconds_to_cover(const TempoSegment& segment, double beats) {
    if (segment.bpm_per_second == 0 || beats < 0) {
        return beats * 60 / segment.bpm;
    }
    const double bpm_squared = segment.bpm * segment.bpm + 120 * segment.bpm_per_second * beats;
    return 120 * beats / (segment.bpm + std::sqrt(std::max(bpm_squared, 0.0)));
}

} // namespace

TempoMap::TempoMap(double bpm) : TempoMap({{.bpm = bpm}}, {}) {}

TempoMap::TempoMap(std::vector<TempoSegment> segments, std::vector<Meter> meters)
    : segments_(std::move(segments)), meters_(std::move(meters)), first_bars_{0} {
    if (segments_.empty()) {
        segments_.emplace_back();
    }
    if (meters_.empty()) {
        meters_.emplace_back();
    }
    for (std::size_t index = 1; index < meters_.size(); ++index) {
        const Meter& before = meters_[index - 1];
        const double bars = (meters_[index].beat - before.beat - beat_tolerance) / before.bar_beats();
        first_bars_.push_back(first_bars_.back() + std::max(std::ceil(bars), 0.0));
    }
}

double TempoMap::beat_at(SongTime time) const {
    const TempoSegment& segment = segment_at(time);
    const double elapsed = to_seconds(time) - segment.seconds;
    if (segment.paused && elapsed > 0) {
        return segment.beat;
    }
    const double mean_bpm = segment.bpm + segment.bpm_per_second * std::max(elapsed, 0.0) / 2;
    return segment.beat + elapsed * mean_bpm / 60;
}

SongTime TempoMap::time_at(double beat) const {
    const auto next = std::ranges::lower_bound(segments_, beat, {}, &TempoSegment::beat);
    const TempoSegment& segment = next == segments_.begin() ? *next : *(next - 1);
    const double seconds = segment.seconds + seconds_to_cover(segment, beat - segment.beat);
    if (next == segments_.end() || next == segments_.begin()) {
        return from_seconds(seconds);
    }
    return from_seconds(segment.paused ? next->seconds : std::min(seconds, next->seconds));
}

double TempoMap::bpm_at(SongTime time) const {
    const TempoSegment& segment = segment_at(time);
    return segment.bpm + segment.bpm_per_second * std::max(to_seconds(time) - segment.seconds, 0.0);
}

Bar TempoMap::bar_at(double beat) const {
    const double nudged = beat + beat_tolerance;
    const auto next = std::ranges::upper_bound(meters_.begin() + 1, meters_.end(), nudged, {}, &Meter::beat);
    const Meter& meter = *(next - 1);
    const double bars = std::floor((nudged - meter.beat) / meter.bar_beats());
    const double first_beat = meter.beat + bars * meter.bar_beats();
    const double end_beat = first_beat + meter.bar_beats();
    const double number = first_bars_[static_cast<std::size_t>(next - 1 - meters_.begin())] + bars;
    return {.number = std::llround(std::clamp(number, -1e15, 1e15)),
            .first_beat = first_beat,
            .end_beat = next == meters_.end() ? end_beat : std::min(end_beat, next->beat),
            .meter = meter};
}

double TempoMap::main_bpm(SongTime from, SongTime to) const {
    std::map<double, double> seconds_by_bpm{{bpm_at(from), 0}};
    for (std::size_t index = 0; index < segments_.size(); ++index) {
        const double start = index == 0 ? to_seconds(from) : segments_[index].seconds;
        const double end = index + 1 == segments_.size() ? to_seconds(to) : segments_[index + 1].seconds;
        const double overlap = std::min(end, to_seconds(to)) - std::max(start, to_seconds(from));
        if (overlap > 0 && !segments_[index].paused) {
            seconds_by_bpm[segments_[index].bpm] += overlap;
        }
    }
    return std::ranges::max_element(seconds_by_bpm, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

const TempoSegment& TempoMap::segment_at(SongTime time) const {
    // A segment's start counts as the song time that it rounds to.
    const double seconds = to_seconds(time) + 0.5e-6;
    return *(std::ranges::upper_bound(segments_.begin() + 1, segments_.end(), seconds, {},
                                      &TempoSegment::seconds) -
             1);
}

} // namespace tutti::charts
