#include "game/profile/scores/personal_bests.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace tutti::profile {
namespace {

std::uint64_t shape_of(const ChartKey& chart) {
    return chart.identity ? chart.identity->notes.shape : 0;
}

} // namespace

PersonalBest PersonalBest::of(const play::Result& result) {
    const play::Tally& tally = result.tally;
    return {.score = tally.score,
            .accuracy = tally.accuracy,
            .grade = std::string(play::grade_of(result)),
            .full_combo = tally.full_combo,
            .failed = tally.failed,
            .paused = result.pauses > 0,
            .lamp = play::lamp_of(result)};
}

bool PersonalBest::beats(const PersonalBest& other) const {
    return std::tuple(!failed, score, accuracy, !paused) >
           std::tuple(!other.failed, other.score, other.accuracy, !other.paused);
}

void PersonalBests::add(const SavedScore& saved) {
    shape_marks_[shape_of(saved.chart.key) % shape_marks_.size()] = true;
    if (!saved.chart.key.identity) {
        unshaped_.insert(saved.chart.key.hash);
    }
    PersonalBest best = PersonalBest::of(saved.result);
    best.place = entries_.size();
    entries_.emplace(shape_of(saved.chart.key), Entry{saved.chart.key, saved.result.rules, saved.rate,
                                                      saved.arrangement.kind, std::move(best)});
}

std::optional<PersonalBest> PersonalBests::find(const ChartKey& chart, play::RuleVersion rules, double rate,
                                                play::Arrangement::Kind arrangement) const {
    constexpr double finest_rate_step = 1e-6;
    std::optional<PersonalBest> best;
    for (const std::uint64_t shape : {std::uint64_t{0}, shape_of(chart)}) {
        for (auto [place, end] = entries_.equal_range(shape); place != end; ++place) {
            const Entry& entry = place->second;
            if (entry.rules == rules && std::abs(entry.rate - rate) < finest_rate_step &&
                entry.arrangement == arrangement && entry.chart.matches(chart, *rules.set)) {
                const play::Lamp lamp = best ? std::max(best->lamp, entry.best.lamp) : entry.best.lamp;
                if (!best || entry.best.beats(*best)) {
                    best = entry.best;
                }
                best->lamp = lamp;
            }
        }
    }
    if (!best && rules.number > 1) {
        best = find(chart, {rules.set, rules.number - 1}, rate, arrangement);
        if (best) {
            best->earlier_rules = true;
        }
    }
    return best;
}

} // namespace tutti::profile
