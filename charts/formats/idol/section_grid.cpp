#include "charts/formats/idol/section_grid.h"

#include "charts/formats/writing/tempo_steps.h"

#include <algorithm>
#include <cmath>

namespace tutti::charts::idol {

Sections sections_of(const TempoMap& tempo, long long first_number, double earliest, double slack) {
    const std::vector<TempoStep> steps = steps_of(tempo);
    Sections sections;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        Section section{step->seconds, rounded(step->meter.bar_beats()), rounded(step->bpm)};
        const double bar_seconds = section.beats_per_bar * 60 / section.bpm;
        const double bars_early = std::max(std::ceil((earliest - slack - section.offset) / bar_seconds), 0.0);
        section.offset = rounded(std::max(section.seconds_at(bars_early, 0), earliest), slack / 1000);
        if (bars_early == 0 || step + 1 == steps.end() || section.offset < step[1].seconds) {
            sections.emplace(first_number + std::ssize(sections), section);
        }
    }
    return sections;
}

SectionGrid::SectionGrid(const Sections& sections, double slack)
    : sections_(sections.begin(), sections.end()), slack_(slack) {
    std::ranges::stable_sort(sections_, {}, [](const Numbered& entry) { return entry.second.offset; });
}

std::optional<SectionPlace> SectionGrid::place_of(SongTime time) const {
    const auto next = std::ranges::upper_bound(sections_, to_seconds(time) + slack_, {},
                                               [](const Numbered& entry) { return entry.second.offset; });
    if (next == sections_.begin()) {
        return std::nullopt;
    }
    const SectionPlace place = place_in(next[-1], time);
    // A hold may end on its own section's grid after the next has begun.
    if (!place.line && next - 1 != sections_.begin()) {
        if (const SectionPlace before = place_in(next[-2], time); before.line && before.time == time) {
            return before;
        }
    }
    return place;
}

SectionPlace SectionGrid::place_in(const Numbered& numbered, SongTime time) const {
    const Section& section = numbered.second;
    const double slack_beats = slack_ * section.bpm / 60;
    const double beats = std::max((to_seconds(time) - section.offset) * section.bpm / 60, 0.0);
    const double bar =
        section.has_bars() ? std::floor((beats + std::min(slack_beats, 0.01)) / section.beats_per_bar) : 0;
    const double in_bar = std::max(beats - bar * section.beats_per_bar, 0.0);
    const auto time_at = [&](double beat) { return from_seconds(section.seconds_at(bar, beat)); };
    const std::optional<Fraction> line = on_grid(in_bar, section.bpm, slack_);
    // The decimals of a place off the grid may use only a little of the slack.
    const double written = line ? line->value() : rounded(in_bar, slack_beats / 2);
    return {numbered.first, std::llround(bar), section.beats_per_bar, written, line, time_at(written)};
}

} // namespace tutti::charts::idol
