#include "game/play/events/countdown.h"

#include "charts/chart.h"

#include <algorithm>
#include <cmath>

namespace tutti::play {
namespace {

constexpr int count_in_ticks = 4;

/// A beat, doubled or halved until a person could count it.
SongTime tick_length(const charts::TempoMap& tempo, SongTime time) {
    constexpr double shortest = 0.25;
    constexpr double longest = 1;
    const double beat = 60 / std::clamp(tempo.bpm_at(time), 1 / charts::limits::bpm, charts::limits::bpm);
    const double bound = std::clamp(beat, shortest, longest);
    const double doublings = std::log2(bound / beat);
    return from_seconds(beat * std::exp2(doublings > 0 ? std::ceil(doublings) : std::floor(doublings)));
}

std::vector<CountdownCue> count_in(const charts::Chart& chart) {
    const SongTime tick = tick_length(chart.tempo, SongTime::zero());
    SongTime first = chart.tempo.time_at(std::ceil(chart.tempo.beat_at(SongTime::zero())));
    first = std::max(first, SongTime::zero()) % tick;
    if (!chart.cast.characters.empty()) {
        first = -count_in_ticks * tick;
    }
    if (const charts::NoteSummary& notes = chart.notes->summary(); notes.count > 0) {
        // A note a hair before its beat is still on that beat.
        constexpr SongTime slack = std::chrono::milliseconds(2);
        const SongTime overrun = first + count_in_ticks * tick - notes.first - slack;
        if (overrun > SongTime::zero()) {
            first -= (overrun / tick + 1) * tick;
        }
    }
    std::vector<CountdownCue> cues;
    cues.reserve(count_in_ticks);
    for (int step = 0; step < count_in_ticks; ++step) {
        cues.push_back({first + step * tick, step, tick});
    }
    return cues;
}

} // namespace

std::vector<CountdownCue> countdown_of(const charts::Chart& chart) {
    std::vector<CountdownCue> cues;
    for (const charts::Event& event : chart.events) {
        for (const charts::Action& action : event.actions) {
            if (const auto* countdown = std::get_if<charts::actions::Countdown>(&action)) {
                cues.push_back({event.time, countdown->step, tick_length(chart.tempo, event.time)});
            }
        }
    }
    return cues.empty() ? count_in(chart) : cues;
}

SongTime start_time_of(const charts::Chart& chart, std::span<const CountdownCue> cues) {
    constexpr SongTime approach = std::chrono::seconds(2);
    constexpr SongTime breath = std::chrono::milliseconds(300);
    SongTime start{};
    if (!cues.empty() && cues.front().time < SongTime::zero()) {
        start = cues.front().time - breath;
    }
    const charts::NoteSummary& notes = chart.notes->summary();
    return notes.count == 0 ? start : std::min(start, notes.first - approach);
}

} // namespace tutti::play
