#include "charts/formats/writing/tempo_steps.h"

#include "charts/beat_grid.h"
#include "charts/formats/writing/tidy.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tutti::charts {
namespace {

/// The beats that `written_rounding` is at a tempo, and never much of one.
double rounding_in_beats(double bpm) {
    return std::min(to_seconds(written_rounding) * bpm / 60, 0.1);
}

/// `segment` is steady, and lasts `seconds`.
void add_steps(std::vector<TempoStep>& steps, const TempoMap& tempo, const TempoSegment& segment,
               double seconds) {
    const double near = rounding_in_beats(segment.bpm);
    const double end_beat = segment.beat + seconds * segment.bpm / 60;
    const auto add = [&](double beat) {
        const Bar bar = tempo.bar_at(beat + near);
        steps.push_back({.seconds = segment.seconds + (beat - segment.beat) * 60 / segment.bpm,
                         .beat_in_bar = beat - bar.first_beat > near ? beat - bar.first_beat : 0,
                         .bpm = segment.bpm,
                         .meter = bar.meter});
        return bar;
    };
    const bool is_first = steps.empty();
    double beat = is_first ? tempo.bar_at(segment.beat + near).first_beat : segment.beat;
    if (const Bar bar = add(beat); !steps.back().starts_bar() && bar.end_beat < end_beat - near) {
        beat = bar.end_beat;
        add(beat);
    }
    const std::span<const Meter> meters = tempo.meters();
    for (auto meter = std::ranges::upper_bound(meters, beat + near, {}, &Meter::beat);
         meter != meters.end() && meter->beat < end_beat - near; ++meter) {
        add(meter->beat);
    }
}

bool carries_on(const TempoSegment& before, const TempoSegment& segment) {
    const double reached = before.beat + (segment.seconds - before.seconds) * before.bpm / 60;
    return !before.paused && before.bpm_per_second == 0 && segment.bpm_per_second == 0 &&
           before.bpm == segment.bpm && std::abs(reached - segment.beat) * 60 / segment.bpm < exact_slack;
}

class Bridger {
public:
    Bridger(const TempoStep& first, const Bridging& bridging, Losses& losses)
        : bridging_(bridging), losses_(losses) {
        const double bpm = bounded(first.bpm);
        const double bar_seconds = first.meter.bar_beats() * 60 / bpm;
        const double late = first.seconds - to_seconds(bridging.earliest) - bridging.slack;
        const double start = first.seconds - std::max(std::ceil(late / bar_seconds), 0.0) * bar_seconds;
        segments_.push_back({.seconds = rounded(start, bridging.slack / 1000), .bpm = bpm});
        meters_.push_back({0, first.meter.numerator, first.meter.denominator});
    }

    void add(const TempoStep& step) {
        const double beat = reach(step);
        change_tempo(beat, bounded(step.bpm));
        const Meter& meter = meters_.back();
        const double bars = (beat - meter.beat) / meter.bar_beats();
        if (step.starts_bar() &&
            (step.meter.numerator != meter.numerator || step.meter.denominator != meter.denominator ||
             std::abs(bars - std::round(bars)) > 1e-6)) {
            if (bars == 0) {
                meters_.pop_back();
            }
            meters_.push_back({beat, step.meter.numerator, step.meter.denominator});
        }
        if (step.starts_bar()) {
            bar_line_ = beat;
        }
        reached_ = beat;
    }

    TempoMap finish() { return {std::move(segments_), std::move(meters_)}; }

private:
    double bounded(double bpm) const {
        const double kept = std::clamp(bpm, bridging_.slowest_bpm, bridging_.fastest_bpm);
        losses_.lose_if(kept != bpm, "extreme tempos become milder; the notes keep their times");
        return rounded(kept);
    }

    double seconds_at(double beat) const {
        const TempoSegment& last = segments_.back();
        return last.seconds + (beat - last.beat) * 60 / last.bpm;
    }

    void change_tempo(double beat, double bpm) {
        if (beat == segments_.back().beat) {
            segments_.back().bpm = bpm;
        } else if (bpm != segments_.back().bpm) {
            segments_.push_back({.seconds = seconds_at(beat), .beat = beat, .bpm = bpm});
        }
    }

    /// Makes the beat that the step starts on come at its time, and returns it.
    double reach(const TempoStep& step) {
        const TempoSegment last = segments_.back();
        const double slack = std::max(bridging_.slack, 2 * exact_slack);
        const double natural = last.beat + (step.seconds - last.seconds) * last.bpm / 60;
        if (step.seconds - seconds_at(reached_) <= slack) {
            return reached_;
        }
        const std::optional<Fraction> line = on_grid(step.beat_in_bar, step.bpm, bridging_.slack);
        const double phase = bar_line_ + (line ? line->value() : step.beat_in_bar);
        const auto is_on_time = [&](double beat) {
            return beat > reached_ && std::abs(seconds_at(beat) - step.seconds) <= slack;
        };
        // A bar need not be a whole number of beats.
        const double bar_beats = meters_.back().bar_beats();
        for (const double period : {bar_beats, 1.0}) {
            if (const double beat = phase + std::round((natural - phase) / period) * period;
                is_on_time(beat)) {
                return beat;
            }
        }
        if (const std::optional<Fraction> own = on_grid(natural, last.bpm, exact_slack);
            own && step.starts_bar() && is_on_time(own->value())) {
            return own->value();
        }
        const double nearly = std::max(natural - rounding_in_beats(last.bpm), reached_);
        const double from = std::max(std::floor(nearly * 4) / 4, reached_);
        const double beat = phase + std::floor(nearly - phase + 1e-6) + 1;
        const double bpm = std::min((beat - from) * 60 / (step.seconds - seconds_at(from)), limits::bpm);
        losses_.lose(1, "a brief tempo bridges a stop, or beats that are skipped");
        change_tempo(from, rounded(bpm, bpm * 1e-7));
        return beat;
    }

    const Bridging& bridging_;
    Losses& losses_;
    std::vector<TempoSegment> segments_;
    std::vector<Meter> meters_;
    /// The beats of the latest step, and of the latest that started a bar.
    double reached_ = 0;
    double bar_line_ = 0;
};

} // namespace

std::vector<TempoStep> steps_of(const TempoMap& tempo) {
    const std::span<const TempoSegment> segments = tempo.segments();
    std::vector<TempoStep> steps;
    for (auto first = segments.begin(), next = first; first != segments.end(); first = next) {
        next = std::find_if(first + 1, segments.end(), [&](const TempoSegment& segment) {
            return segment.paused || !carries_on(*first, segment);
        });
        const double seconds =
            next == segments.end() ? std::numeric_limits<double>::infinity() : next->seconds - first->seconds;
        if (!first->paused && seconds > 0 && checked_time(first->seconds)) {
            TempoSegment steady = *first;
            steady.bpm += next == segments.end() ? 0 : steady.bpm_per_second * seconds / 2;
            add_steps(steps, tempo, steady, seconds);
        }
    }
    if (steps.empty()) {
        steps.emplace_back();
    }
    return steps;
}

TempoMap unbroken(const TempoMap& tempo, const Bridging& bridging, Losses& losses) {
    const std::vector<TempoStep> steps = steps_of(tempo);
    Bridger bridger(steps.front(), bridging, losses);
    for (const TempoStep& step : std::span(steps).subspan(1)) {
        bridger.add(step);
    }
    return bridger.finish();
}

Meter whole_signature(Meter meter) {
    constexpr int finest = 64;
    constexpr int largest = 1024;
    for (; meter.numerator != std::floor(meter.numerator) && meter.denominator < finest;
         meter.denominator *= 2) {
        meter.numerator *= 2;
    }
    meter.numerator = std::clamp<double>(std::round(meter.numerator), 1, largest);
    meter.denominator = std::min(meter.denominator, largest);
    return meter;
}

} // namespace tutti::charts
