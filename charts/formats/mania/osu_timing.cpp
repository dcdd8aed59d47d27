#include "charts/formats/mania/osu_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::charts::mania {
namespace {

double velocity_of(double beat_ms) {
    return beat_ms < 0 ? std::clamp(-100 / beat_ms, slowest_velocity, fastest_velocity) : 1;
}

/// The last at or before a time, or null.
template <typename Item>
const Item* in_force(const std::vector<Item>& items, double ms) {
    const auto next = std::ranges::upper_bound(items, ms, {}, &Item::ms);
    return next == items.begin() ? nullptr : &*(next - 1);
}

} // namespace

double bpm_of_beat(double beat_ms) {
    return ms_a_minute / std::clamp(beat_ms, 6.0, ms_a_minute);
}

double osu_base_bpm(std::vector<TempoPoint> tempos, SongTime end) {
    // Beats that differ by less than a microsecond are one tempo.
    for (TempoPoint& point : tempos) {
        point.bpm = ms_a_minute / (std::round(ms_a_minute / point.bpm * 1000) / 1000);
    }
    return base_bpm(tempos, end, Tie::earlier);
}

OsuTiming::OsuTiming(const OsuText& map, const Source& source) {
    map.for_each_entry("TimingPoints", [&](std::string_view line) {
        if (std::optional<Point> point = point_of(line); !point) {
            source.warning(map.offset_of(line),
                           "this timing point is left out; expected TIME,BEAT_LENGTH and "
                           "up to six more numbers");
        } else if (points_.size() <= limits::timing_points) {
            point->ms += map.shift_ms;
            points_.push_back(*point);
        }
    });
    if (points_.size() > limits::timing_points) {
        source.error({}, fmt::format("the map has more than {} timing points", limits::timing_points));
        points_.clear();
    }
    std::ranges::stable_sort(points_, {},
                             [](const Point& point) { return std::pair(point.ms, !point.is_red); });
    const auto repeats_red = [](const Point& a, const Point& b) { return a.ms == b.ms && b.is_red; };
    points_.erase(std::unique(points_.begin(), points_.end(), repeats_red), points_.end());
    for (const Point& point : points_) {
        velocities_.push_back({point.ms, velocity_of(point.beat_ms)});
        if (point.is_red) {
            tempos_.push_back(
                {point.ms, bpm_of_beat(point.beat_ms), static_cast<double>(point.beats_in_bar),
                 (point.effects & no_first_bar_line) != 0 ? Meter::Lines::after_first : Meter::Lines::all});
        }
    }
}

std::optional<OsuTiming::Point> OsuTiming::point_of(std::string_view line) {
    Fields fields(line);
    const double ms = fields.number();
    // Maps that play tricks with the scroll have lengths of any size.
    const std::string_view length = take_field(fields.rest);
    const std::optional<double> beat_ms = parse_number(length);
    const Point point{.ms = ms,
                      .beat_ms = beat_ms.value_or(0),
                      .beats_in_bar = fields.whole(4),
                      .samples = {fields.whole(0), fields.whole(0), fields.whole(100)},
                      .is_red = fields.whole(1) != 0,
                      .effects = fields.whole(0)};
    const bool has_length = beat_ms || (!point.is_red && equal_ignoring_case(length, "NaN"));
    return fields.are_sound && has_length ? std::optional(point) : std::nullopt;
}

SampleChoice OsuTiming::samples_at(double ms) const {
    // A point that is meant for a note is often a hair after it.
    constexpr double leniency_ms = 5;
    if (const Point* point = in_force(points_, ms + leniency_ms)) {
        return point->samples;
    }
    return points_.empty() ? SampleChoice{.volume = 100} : points_.front().samples;
}

double OsuTiming::slider_beat_at(double ms) const {
    const TempoPoint* tempo = in_force(tempos_, ms);
    const Change* velocity = in_force(velocities_, ms);
    const double first_bpm = tempos_.empty() ? TempoPoint().bpm : tempos_.front().bpm;
    return ms_a_minute / (tempo != nullptr ? tempo->bpm : first_bpm) /
           (velocity != nullptr ? std::max(velocity->value, 0.1) : 1);
}

void OsuTiming::apply_to(Chart& chart, SongTime end) const {
    chart.tempo = tempo_map_of(tempos_);
    chart.scroll.groups.front().position =
        position_of(speeds_of(tempos_, velocities_, osu_base_bpm(tempos_, end)));
}

} // namespace tutti::charts::mania
