#include "charts/formats/idol/sections.h"

#include <algorithm>
#include <cmath>

namespace tutti::charts::idol {
namespace {

/// Offsets are typed to a millisecond or so: a section this little past a beat starts on that beat.
constexpr double offset_slack_beats = 0.02;

} // namespace

bool Section::has_bars() const {
    constexpr double shortest_bar_beats = 1.0 / 16;
    constexpr double longest_bar_beats = 1e9;
    return beats_per_bar >= shortest_bar_beats && beats_per_bar <= longest_bar_beats;
}

TempoMap tempo_of_sections(std::vector<Section> sections) {
    std::ranges::stable_sort(sections, {}, &Section::offset);
    std::vector<TempoSegment> segments;
    std::vector<Meter> meters;
    for (const Section& section : sections) {
        double beat = 0;
        if (!segments.empty()) {
            const TempoSegment before = segments.back();
            beat = before.beat +
                   std::ceil((section.offset - before.seconds) * before.bpm / 60 - offset_slack_beats);
            if (beat == before.beat) {
                segments.pop_back();
                meters.pop_back();
            }
        }
        segments.push_back({.seconds = section.offset, .beat = beat, .bpm = section.bpm});
        meters.push_back({.beat = beat, .numerator = section.has_bars() ? section.beats_per_bar : 4});
    }
    return {std::move(segments), std::move(meters)};
}

std::optional<GridPlace> snap_to_grid(const Sections& sections, SongTime time, int steps_per_beat) {
    const double seconds = to_seconds(time);
    const Sections::value_type* current = nullptr;
    for (const auto& entry : sections) {
        const double half_step = 30 / entry.second.bpm / steps_per_beat;
        if (entry.second.offset <= seconds + half_step &&
            (current == nullptr || entry.second.offset >= current->second.offset)) {
            current = &entry;
        }
    }
    if (current == nullptr) {
        return std::nullopt;
    }
    const auto& [number, section] = *current;
    const double beats = (seconds - section.offset) * section.bpm / 60;
    const double bar =
        section.has_bars() ? std::floor((beats + 0.5 / steps_per_beat) / section.beats_per_bar) : 0;
    const double steps = (beats - bar * section.beats_per_bar) * steps_per_beat;
    return GridPlace{number, std::llround(std::max(bar, 0.0)), std::llround(std::max(steps, 0.0))};
}

} // namespace tutti::charts::idol
