#include "charts/formats/events/tempo_events.h"

#include <algorithm>
#include <set>
#include <utility>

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

/// Goes forward through a map's own segments, and takes changes of tempo in between.
class TempoWalk {
public:
    explicit TempoWalk(std::span<const TempoSegment> own) : own_(own), segments_{own.front()} {}

    void go_to(SongTime time) {
        while (next_own() <= time) {
            take_own();
        }
    }

    /// Goes on to the beat, but no further than `limit`. Returns when the beat comes.
    SongTime go_to_beat(double beat, SongTime limit) {
        while (next_own() <= std::min(time_of(beat), limit)) {
            take_own();
        }
        return time_of(beat);
    }

    void change(SongTime time, const actions::SetTempo& change) {
        go_to(time);
        set_tempo(segments_, time, change);
    }

    /// Right from where the walk is, until the next change.
    TempoMap ahead() const {
        // A tween is two segments, and the one before them bounds a warp.
        return {{segments_.end() - std::min<std::ptrdiff_t>(std::ssize(segments_), 3), segments_.end()}, {}};
    }

    std::vector<TempoSegment> finish() && {
        while (index_ < own_.size()) {
            take_own();
        }
        return std::move(segments_);
    }

private:
    SongTime next_own() const {
        return index_ < own_.size() ? from_seconds(own_[index_].seconds) : SongTime::max();
    }

    SongTime time_of(double beat) const {
        const TempoSegment& last = segments_.back();
        return last.paused && beat > last.beat ? time_limit : ahead().time_at(beat);
    }

    void take_own() {
        TempoSegment next = own_[index_];
        const double warp = std::max(next.beat - continued_at(own_[index_ - 1], next.seconds).beat, 0.0);
        next.beat = cut_segments(segments_, next.seconds).beat + warp;
        segments_.push_back(next);
        ++index_;
    }

    std::span<const TempoSegment> own_;
    std::size_t index_ = 1;
    std::vector<TempoSegment> segments_;
};

std::vector<TempoSegment> merged_segments(std::span<const TempoSegment> own, std::span<const Event> events) {
    const auto changes = actions_among<actions::SetTempo>(events);
    if (changes.empty()) {
        return {own.begin(), own.end()};
    }
    TempoWalk walk(own);
    for (const auto& [time, change] : changes) {
        walk.change(time, change);
    }
    return std::move(walk).finish();
}

actions::SetTempo* tempo_change_of(Event& event) {
    for (Action& action : event.actions) {
        if (auto* change = std::get_if<actions::SetTempo>(&action)) {
            return change;
        }
    }
    return nullptr;
}

/// Times the changes of tempo, each by those before it. One waits for its beat or for its time, and with a
/// delay for one and then the other.
std::vector<TempoSegment> time_tempo_events(std::span<const TempoSegment> own, std::span<Event> events) {
    std::set<std::pair<SongTime, Event*>> by_time;
    std::set<std::pair<double, Event*>> by_beat;
    for (Event& event : events) {
        if (tempo_change_of(event) != nullptr && event.beats.start && !event.beats.is_delay) {
            by_beat.emplace(*event.beats.start, &event);
        } else if (tempo_change_of(event) != nullptr) {
            by_time.emplace(event.time, &event);
        }
    }
    TempoWalk walk(own);
    for (SongTime now = -time_limit; !by_time.empty() || !by_beat.empty();) {
        const SongTime next = by_time.empty() ? time_limit : by_time.begin()->first;
        const SongTime beat =
            by_beat.empty() ? SongTime::max() : walk.go_to_beat(by_beat.begin()->first, next);
        if (beat <= next) {
            Event& event = *by_beat.extract(by_beat.begin()).value().second;
            now = std::max(now, beat);
            event.time = std::clamp(beat + event.time, now, time_limit);
            event.beats.start.reset();
            by_time.emplace(event.time, &event);
            continue;
        }
        Event& event = *by_time.extract(by_time.begin()).value().second;
        now = next;
        walk.go_to(now);
        if (event.beats.start) {
            by_beat.emplace(walk.ahead().beat_at(now) + *event.beats.start, &event);
            event.time = {};
            continue;
        }
        actions::SetTempo& change = *tempo_change_of(event);
        if (const auto beats = std::exchange(event.beats, {}).length;
            beats && change.tween > SongTime::zero()) {
            change.tween =
                from_seconds(std::max(*beats, 0.0) * 120 / (walk.ahead().bpm_at(now) + change.bpm));
        }
        walk.change(now, change);
    }
    return std::move(walk).finish();
}

void set_length(Action& action, SongTime length) {
    if (auto* animation = std::get_if<actions::PlayAnimation>(&action)) {
        animation->lasts = length;
    }
    std::visit(
        [length](auto& what) {
            if constexpr (requires { what.tween; }) {
                what.tween = what.tween > SongTime::zero() ? length : what.tween;
            }
        },
        action);
}

} // namespace

TempoMap time_events(const TempoMap& tempo, std::span<Event> events) {
    TempoMap clock(time_tempo_events(tempo.segments(), events), {});
    for (Event& event : events) {
        const auto [start, is_delay, length] = std::exchange(event.beats, {});
        if (start) {
            event.time = is_delay ? clock.time_at(clock.beat_at(event.time) + *start)
                                  : std::clamp(clock.time_at(*start) + event.time, -time_limit, time_limit);
        }
        if (length) {
            const SongTime end = clock.time_at(clock.beat_at(event.time) + *length);
            for (Action& action : event.actions) {
                set_length(action, std::max(end - event.time, SongTime::zero()));
            }
        }
    }
    return clock;
}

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
