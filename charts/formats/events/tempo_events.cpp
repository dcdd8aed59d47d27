#include "charts/formats/events/tempo_events.h"

#include <algorithm>

namespace tutti::charts {
namespace {

template <typename Wanted>
std::vector<std::pair<SongTime, Wanted>> actions_among(std::span<const Event> events) {
    std::vector<std::pair<SongTime, Wanted>> found;
    for (const Event& event : events) {
        for (const Action& action : event.actions) {
            if (const auto* wanted = std::get_if<Wanted>(&action)) {
                found.emplace_back(event.time, *wanted);
            }
        }
    }
    return found;
}

/// The same run of beats, starting at another time.
TempoSegment continued_at(const TempoSegment& segment, double seconds) {
    const double elapsed = seconds - segment.seconds;
    const double bpm = segment.bpm + segment.bpm_per_second * std::max(elapsed, 0.0);
    const double beats = segment.paused && elapsed > 0 ? 0 : elapsed * (segment.bpm + bpm) / 2 / 60;
    return {.seconds = seconds, .beat = segment.beat + beats, .bpm = bpm > 0 ? bpm : segment.bpm};
}

/// Drops what was to come after `seconds`, and returns the state there.
TempoSegment cut_segments(std::vector<TempoSegment>& segments, double seconds) {
    while (segments.size() > 1 && segments.back().seconds > seconds) {
        segments.pop_back();
    }
    if (segments.front().seconds > seconds) {
        segments.front() = continued_at(segments.front(), seconds);
    }
    return continued_at(segments.back(), seconds);
}

void set_tempo(std::vector<TempoSegment>& segments, SongTime time, const actions::SetTempo& change) {
    TempoSegment next = cut_segments(segments, to_seconds(time));
    if (change.tween > SongTime::zero()) {
        next.bpm_per_second = (change.bpm - next.bpm) / to_seconds(change.tween);
        segments.push_back(next);
        next = continued_at(next, to_seconds(time + change.tween));
    }
    next.bpm = change.bpm;
    segments.push_back(next);
}

std::vector<TempoSegment> merged_segments(std::span<const TempoSegment> own, std::span<const Event> events) {
    const auto changes = actions_among<actions::SetTempo>(events);
    if (changes.empty()) {
        return {own.begin(), own.end()};
    }
    std::vector<TempoSegment> segments{own.front()};
    auto change = changes.begin();
    for (std::size_t index = 1; index < own.size(); ++index) {
        TempoSegment next = own[index];
        for (; change != changes.end() && to_seconds(change->first) < next.seconds; ++change) {
            set_tempo(segments, change->first, change->second);
        }
        const double warp = std::max(next.beat - continued_at(own[index - 1], next.seconds).beat, 0.0);
        next.beat = cut_segments(segments, next.seconds).beat + warp;
        segments.push_back(next);
    }
    for (; change != changes.end(); ++change) {
        set_tempo(segments, change->first, change->second);
    }
    return segments;
}

} // namespace

TempoMap with_tempo_events(const TempoMap& tempo, std::span<const Event> events) {
    std::vector<TempoSegment> segments = merged_segments(tempo.segments(), events);
    const TempoMap clock(segments, {});
    std::vector<Meter> meters(tempo.meters().begin(), tempo.meters().end());
    if (segments.size() != tempo.segments().size()) {
        for (Meter& meter : meters) {
            meter.beat = clock.beat_at(tempo.time_at(meter.beat));
        }
    }
    for (const auto& [time, signature] : actions_among<actions::SetSignature>(events)) {
        meters.push_back(
            {clock.beat_at(time), static_cast<double>(signature.numerator), signature.denominator});
    }
    // The first meter also covers all earlier beats, so it stays the first.
    std::ranges::stable_sort(meters.begin() + 1, meters.end(), {}, &Meter::beat);
    if (meters.size() > 1) {
        meters[0].beat = std::min(meters[0].beat, meters[1].beat);
    }
    return {std::move(segments), std::move(meters)};
}

} // namespace tutti::charts
