#include "game/play/result.h"

#include <algorithm>

namespace tutti::play {

Lamp lamp_of(const Tally& tally) {
    if (tally.failed || !tally.full_combo) {
        return tally.failed ? Lamp::failed : Lamp::clear;
    }
    return tally.accuracy >= 1 ? Lamp::all_perfect : Lamp::full_combo;
}

std::string_view grade_of(const Result& result) {
    constexpr std::array<std::pair<double, std::string_view>, 5> grades{
        {{1, "SS"}, {0.95, "S"}, {0.9, "A"}, {0.8, "B"}, {0.7, "C"}}};
    if (result.tally.failed) {
        return "F";
    }
    for (const auto& [least_accuracy, grade] : grades) {
        if (result.tally.accuracy >= least_accuracy) {
            return grade;
        }
    }
    return "D";
}

std::optional<std::string_view> rank_of(const Result& result) {
    const auto& thresholds = result.extras.rank_scores;
    if (thresholds.back() == 0) {
        return std::nullopt;
    }
    return rank_names.at(std::ranges::upper_bound(thresholds, result.tally.score) - thresholds.begin());
}

} // namespace tutti::play
