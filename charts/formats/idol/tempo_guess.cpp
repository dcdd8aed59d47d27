#include "charts/formats/idol/tempo_guess.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace tutti::charts::idol {
namespace {

using Seconds = std::vector<double>;

constexpr double slowest_guess_bpm = 105;
constexpr std::size_t most_notes_heard = 2'000;
/// Note times that were rounded to milliseconds, or to frames, still agree within this.
constexpr double timing_slack = 0.008;

/// The mean of the fullest run of values that lie within `timing_slack` of each other.
double commonest(Seconds values) {
    std::ranges::sort(values);
    std::span<const double> fullest;
    for (auto first = values.begin(), end = first; first != values.end(); ++first) {
        end = std::find_if(end, values.end(), [&](double value) { return value > *first + timing_slack; });
        if (static_cast<std::size_t>(end - first) > fullest.size()) {
            fullest = {first, end};
        }
    }
    return std::accumulate(fullest.begin(), fullest.end(), 0.0) / static_cast<double>(fullest.size());
}

/// The commonest gap between notes. Summing all gaps that are multiples of its half cancels their rounding.
double usual_gap(const Seconds& gaps) {
    const double half = commonest(gaps) / 2;
    double seconds = 0;
    double halves = 0;
    for (const double gap : gaps) {
        const double multiple = std::round(gap / half);
        if (std::abs(gap - multiple * half) <= timing_slack) {
            seconds += gap;
            halves += multiple;
        }
    }
    return halves > 0 ? 2 * seconds / halves : 2 * half;
}

/// How strongly the notes keep to the beats, half beats and quarter beats of a tempo, at any phase.
double fit_of(const Seconds& times, double bpm) {
    std::array<std::complex<double>, 3> sums{};
    for (const double time : times) {
        std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * time * bpm / 60);
        for (std::complex<double>& sum : sums) {
            sum += turn;
            turn *= turn;
        }
    }
    return std::abs(sums[0]) + std::abs(sums[1]) + std::abs(sums[2]);
}

double best_bpm(const Seconds& times, double gap) {
    /// Most songs have a whole tempo, so one wins unless it fits clearly worse.
    constexpr double whole_tempo_bonus = 1.02;
    double best = 0;
    double best_fit = -1;
    // The usual gap is a plain note value, a triplet or a dotted one.
    for (const double gaps_per_beat : {1.0, 3.0, 1.0 / 3}) {
        double bpm = 60 / (gap * gaps_per_beat);
        bpm /= std::exp2(std::floor(std::log2(bpm / slowest_guess_bpm)));
        for (const double candidate : {std::round(bpm), bpm}) {
            const double fit = fit_of(times, candidate) * (candidate == bpm ? 1 : whole_tempo_bonus);
            if (fit > best_fit) {
                best = candidate;
                best_fit = fit;
            }
        }
    }
    return best;
}

/// The place in a period where most notes fall.
double busiest_phase(const Seconds& times, double period) {
    Seconds phases;
    for (const double time : times) {
        const double phase = time - std::floor(time / period) * period;
        phases.push_back(phase);
        if (phase < timing_slack) {
            phases.push_back(phase + period);
        }
    }
    return commonest(std::move(phases));
}

} // namespace

TempoMap guess_tempo(std::span<const Note> notes) {
    Seconds times;
    for (const Note& note : notes.first(std::min(notes.size(), most_notes_heard))) {
        times.push_back(to_seconds(note.time));
    }
    std::ranges::sort(times);
    Seconds gaps;
    for (std::size_t index = 1; index < times.size(); ++index) {
        if (const double gap = times[index] - times[index - 1]; gap > 2 * timing_slack) {
            gaps.push_back(gap);
        }
    }
    if (gaps.empty()) {
        return TempoMap();
    }
    const double bpm = best_bpm(times, usual_gap(gaps));
    const double beat = 60 / bpm;
    const double first_beat = busiest_phase(times, beat);
    const double bar_start =
        first_beat + std::round((busiest_phase(times, 4 * beat) - first_beat) / beat) * beat;
    return {{{.seconds = bar_start, .bpm = bpm}}, {}};
}

} // namespace tutti::charts::idol
