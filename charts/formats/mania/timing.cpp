#include "charts/formats/mania/timing.h"

#include "charts/limits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace tutti::charts::mania {
namespace {

constexpr double speed_at_infinite_tempo = 128;

/// Safe to add up over any song.
double bounded(double factor) {
    constexpr double largest = 1e15;
    return std::isnan(factor) ? 0 : std::clamp(factor, -largest, largest);
}

/// A jump is written as a huge speed for a few microseconds, so where it starts cannot be rounded. The piece
/// starts at the next whole microsecond, with the value that it has by then.
Curve::Piece piece_from(double ms, double value, double per_second) {
    constexpr double rounding = 1e-9;
    SongTime start = from_ms(ms);
    start += SongTime(to_seconds(start) < ms / 1000 - rounding ? 1 : 0);
    return {start, value + per_second * std::max(to_seconds(start) - ms / 1000, 0.0), per_second};
}

} // namespace

TempoMap tempo_map_of(std::span<const TempoPoint> tempos) {
    constexpr double slowest_bpm = 1e-3;
    constexpr double most_beats_in_bar = 1e6;
    std::vector<TempoSegment> segments;
    std::vector<Meter> meters;
    for (std::size_t index = 0; index < tempos.size(); ++index) {
        const TempoPoint& point = tempos[index];
        if (index + 1 < tempos.size() && tempos[index + 1].ms == point.ms) {
            continue;
        }
        TempoSegment segment{.seconds = point.ms / 1000,
                             .bpm = std::clamp(std::abs(point.bpm), slowest_bpm, limits::bpm)};
        if (!segments.empty()) {
            // Each point is on a beat, to the millisecond. The rest of the beat before it is skipped.
            const TempoSegment& before = segments.back();
            const double beats = (segment.seconds - before.seconds - 0.002) * before.bpm / 60;
            segment.beat = before.beat + std::max(std::ceil(beats), 1.0);
        }
        segments.push_back(segment);
        meters.push_back(
            {.beat = segment.beat,
             .numerator = point.beats_in_bar >= 1 ? std::min(point.beats_in_bar, most_beats_in_bar) : 4,
             .lines = point.lines});
    }
    return {std::move(segments), std::move(meters)};
}

double base_bpm(std::span<const TempoPoint> tempos, SongTime end, Tie tie) {
    const double end_ms = static_cast<double>(end.count()) / 1000;
    // The total time, and then a rank that settles ties.
    std::map<double, std::pair<double, double>> claims;
    for (std::size_t index = 0; index < tempos.size() && (index == 0 || tempos[index].ms <= end_ms);
         ++index) {
        const double until = index + 1 < tempos.size() ? std::min(tempos[index + 1].ms, end_ms) : end_ms;
        const auto place = static_cast<double>(index);
        auto& [total, rank] = claims.try_emplace(tempos[index].bpm, 0, -place).first->second;
        total += until - (index == 0 ? 0 : tempos[index].ms);
        rank = tie == Tie::later ? place : rank;
    }
    const auto best = std::ranges::max_element(claims, {}, [](const auto& claim) { return claim.second; });
    return best == claims.end() ? TempoPoint().bpm : best->first;
}

std::vector<Change> speeds_of(std::span<const TempoPoint> tempos, std::span<const Change> velocities,
                              double base) {
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<Change> speeds;
    double bpm = tempos.empty() ? base : tempos.front().bpm;
    while (!tempos.empty() || !velocities.empty()) {
        const double ms = std::min(tempos.empty() ? never : tempos.front().ms,
                                   velocities.empty() ? never : velocities.front().ms);
        double velocity = 1;
        for (; !tempos.empty() && tempos.front().ms == ms; tempos = tempos.subspan(1)) {
            bpm = tempos.front().bpm;
        }
        for (; !velocities.empty() && velocities.front().ms == ms; velocities = velocities.subspan(1)) {
            velocity = velocities.front().value;
        }
        speeds.push_back(
            {ms, std::isinf(bpm) ? speed_at_infinite_tempo : velocity * (bpm == base ? 1 : bpm / base)});
    }
    return speeds;
}

Curve position_of(std::span<const Change> speeds, std::optional<double> initial) {
    const Change first = speeds.empty() ? Change() : speeds.front();
    Change current{std::min(first.ms, 0.0), bounded(initial.value_or(first.value))};
    double position = current.value * current.ms / 1000;
    std::vector pieces{piece_from(current.ms, position, current.value)};
    for (const Change& speed : speeds) {
        if (bounded(speed.value) != current.value) {
            position += current.value * (speed.ms - current.ms) / 1000;
            current = {speed.ms, bounded(speed.value)};
            pieces.push_back(piece_from(current.ms, position, current.value));
        }
    }
    return Curve(std::move(pieces));
}

Curve scale_of(std::span<const Change> factors) {
    std::vector<Curve::Piece> pieces{{factors.empty() ? SongTime() : from_ms(factors.front().ms), 1, 0}};
    for (const Change& factor : factors) {
        const Curve::Piece next{from_ms(factor.ms), bounded(factor.value), 0};
        if (Curve::Piece& last = pieces.back(); next.start > last.start) {
            last.per_second = (next.value - last.value) / to_seconds(next.start - last.start);
        }
        pieces.push_back(next);
    }
    return Curve(std::move(pieces));
}

} // namespace tutti::charts::mania
