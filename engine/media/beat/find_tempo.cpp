#include "engine/media/beat/find_tempo.h"

#include "engine/media/beat/beat_fold.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace tutti::engine {
namespace {

using Onsets = std::span<const Onset>;

/// How far an onset may be from its place and still count for it, in seconds.
constexpr double onset_blur = 0.012;

double length_of(Onsets onsets) {
    return onsets.back().seconds - onsets.front().seconds;
}

/// The value from `first` to `last`, in steps, at which `score` is highest.
template <typename Score>
double best_between(double first, double last, double step, const Score& score) {
    std::pair best(score(first), first);
    for (int index = 1; first + index * step <= last; ++index) {
        best = std::max(best, std::pair(score(first + index * step), first + index * step));
    }
    return best.second;
}

/// How often one onset follows another after each time, to 2 ms.
class Recurrence {
public:
    static constexpr double longest = 8;

    explicit Recurrence(Onsets onsets) : counts_(bin_of(longest) + 2 * reach + 1) {
        for (auto first = onsets.begin(); first != onsets.end(); ++first) {
            for (auto later = first + 1; later != onsets.end() && later->seconds - first->seconds < longest;
                 ++later) {
                const std::size_t middle = bin_of(later->seconds - first->seconds);
                for (std::size_t side = 0; side < reach; ++side) {
                    const double amount =
                        first->sharpness * later->sharpness * static_cast<double>(reach - side);
                    counts_[middle + side] += amount;
                    counts_[middle - side] += side > 0 ? amount : 0;
                }
            }
        }
    }

    double after(double seconds) const { return counts_[bin_of(std::min(seconds, longest))]; }

private:
    static constexpr std::size_t reach = 6;
    static std::size_t bin_of(double seconds) {
        return reach + static_cast<std::size_t>(std::lround(seconds * 500));
    }

    std::vector<double> counts_;
};

/// Within a few parts in a thousand. Music recurs after a beat, a bar of four or three, and two bars. Of a
/// tempo and its double, the one nearer to what rhythm games usually have wins.
double rough_bpm(Onsets onsets) {
    constexpr double usual_bpm = 150;
    const Recurrence recurrence(onsets);
    const auto score = [&](double bpm) {
        const double period = 60 / bpm;
        const auto after = [&](double beats) { return recurrence.after(beats * period); };
        const double bars = std::max(after(4) + after(8), 0.9 * (after(3) + after(6)));
        const double octaves = std::log2(bpm / usual_bpm);
        return (after(0.5) + after(1) + after(2) + bars) * std::exp(-octaves * octaves / 2);
    };
    return best_between(60, 260, 0.05, score);
}

double exact_bpm(Onsets onsets, double rough) {
    // A change of this much moves the last beat by a second.
    const double per_second = rough / length_of(onsets);
    const auto around = [&](double bpm, double reach, double step, double blur) {
        return best_between(bpm - reach, bpm + reach, step,
                            [&](double tried) { return BeatFold(onsets, 60 / tried, blur).contrast(); });
    };
    const double near = around(rough, 0.004 * rough, onset_blur / 2 * per_second, onset_blur);
    const double bpm = around(near, onset_blur * per_second, 0.0005 * per_second, onset_blur);
    // Most music is made at a round tempo, which is then more exact than any measurement.
    for (const double parts : {1, 2, 10, 100}) {
        if (const double round = std::round(bpm * parts) / parts;
            std::abs(round - bpm) < std::min(0.02, 0.01 * per_second)) {
            return round;
        }
    }
    return std::round(bpm * 1000) / 1000;
}

/// Moves a place in the beat to the middle of the onsets around it.
double centred(Onsets onsets, double period, double place) {
    for (int turn = 0; turn < 3; ++turn) {
        double moved = 0;
        double weight = 0;
        for (const Onset& onset : onsets) {
            if (const double off = std::remainder(onset.seconds - place, period);
                std::abs(off) < onset_blur) {
                moved += off * onset.sharpness;
                weight += onset.sharpness;
            }
        }
        place += weight > 0 ? moved / weight : 0;
    }
    return place;
}

double first_beat_at(Onsets onsets, double period, double place) {
    constexpr double slack = 0.04;
    const double beat = centred(onsets, period, place);
    const double first = beat + std::ceil((onsets.front().seconds - slack - beat) / period) * period;
    return std::round((first < -onset_blur ? first + period : std::max(first, 0.0)) * 1000) / 1000;
}

/// Of the places in a beat where onsets pile up, the beat is the one with the most accent.
void place_first_beat(Onsets onsets, FoundTempo& tempo) {
    // Music opens on a beat more often than not. That counts for more at a slow tempo, which may be half of
    // the drums' own, with the loud snare between its beats.
    const double opening_bonus = tempo.bpm < 118 ? 1.8 : 1.15;
    constexpr double rival_share = 0.85;
    const double period = 60 / tempo.bpm;
    const BeatFold accents(onsets, period, 2 * onset_blur, &Onset::accent);
    std::vector<std::pair<double, double>> places;
    for (const double place : accents.peaks()) {
        const bool opens = onsets.front().sharpness > 0 &&
                           std::abs(std::remainder(onsets.front().seconds - place, period)) < 0.03;
        places.emplace_back(accents.at(place) * (opens ? opening_bonus : 1), place);
    }
    std::ranges::sort(places, std::greater());
    if (!places.empty()) {
        tempo.first_beat = first_beat_at(onsets, period, places[0].second);
    }
    if (places.size() > 1 && accents.at(places[1].second) > rival_share * accents.at(places[0].second)) {
        tempo.rival_first_beat = first_beat_at(onsets, period, places[1].second);
    }
}

/// Cuts the music into passages, and asks of each whether its onsets fall where those of the others do.
double steady_share(Onsets onsets, double period) {
    constexpr double passage_seconds = 8;
    constexpr double blur = 0.016;
    constexpr double most_shift = 0.011;
    constexpr double least_likeness = 0.45;
    const int passages = std::max(4, static_cast<int>(length_of(onsets) / passage_seconds));
    const BeatFold whole(onsets, period, blur);
    double steady = 0;
    double all = 0;
    Onsets rest = onsets;
    for (int passage = 1; passage <= passages; ++passage) {
        const double end = onsets.front().seconds + length_of(onsets) * passage / passages + onset_blur;
        const Onsets part(rest.begin(), std::ranges::upper_bound(rest, end, {}, &Onset::seconds));
        rest = rest.subspan(part.size());
        const BeatFold own(part, period, blur);
        BeatFold others = whole;
        others.subtract(own);
        const auto likeness = [&](double shift) { return others.likeness(own, shift); };
        const double shift = best_between(-0.04, 0.04, 0.002, likeness);
        const double weight =
            std::transform_reduce(part.begin(), part.end(), 0.0, std::plus(), std::mem_fn(&Onset::sharpness));
        steady += std::abs(shift) <= most_shift && likeness(shift) > least_likeness ? weight : 0;
        all += weight;
    }
    return steady / all;
}

} // namespace

FoundTempo::Certainty FoundTempo::certainty() const {
    if (steady_share < 0.9) {
        return Certainty::unsure;
    }
    return steady_share < 0.98 || is_brief || rival_first_beat ? Certainty::fairly_sure : Certainty::sure;
}

FoundTempo find_tempo(Onsets onsets, std::optional<double> bpm) {
    constexpr std::size_t fewest_onsets = 8;
    constexpr double fewest_seconds = 3;
    constexpr double ample_seconds = 25;
    FoundTempo tempo;
    tempo.bpm = bpm.value_or(tempo.bpm);
    if (onsets.empty()) {
        return tempo;
    }
    if (onsets.size() >= fewest_onsets && length_of(onsets) >= fewest_seconds) {
        tempo.bpm = bpm ? *bpm : exact_bpm(onsets, rough_bpm(onsets));
        tempo.steady_share = steady_share(onsets, 60 / tempo.bpm);
        tempo.is_brief = !bpm && length_of(onsets) < ample_seconds;
    }
    place_first_beat(onsets, tempo);
    return tempo;
}

} // namespace tutti::engine
