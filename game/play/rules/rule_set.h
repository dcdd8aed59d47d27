#pragma once

#include "charts/scored_by.h"
#include "game/play/judgement.h"

#include <span>

namespace tutti::charts {
struct Chart;
}

namespace tutti::play {

struct Judging;
class Rate;

/// A bit for each of `RuleSet::mods` that is on.
using RuleMods = std::uint32_t;

using MakeJudging = Judging (*)(const charts::Chart& chart, Rate rate, RuleMods mods);

/// One way to judge and score a game's charts. Each game's `rules.cpp` has its own.
struct RuleSet {
    /// Public: in flags, settings, scores and replays.
    std::string_view name;
    std::string_view title;
    VerdictNames verdicts;
    /// Oldest first. A change that alters any result adds one, so that old replays keep theirs.
    std::span<const MakeJudging> versions;
    /// What a replay from the game itself may change about the rules. Public: in replays.
    std::span<const std::string_view> mods;
    /// Charts that differ in this have personal bests of their own.
    charts::ScoredBy scored_by;
    /// Labels the gauge where it shows something other than life.
    std::string_view gauge;
    /// Names the feat that a play ends on, where the game has one. Public: a key of results.
    std::string_view finale;
    /// Some format can be read for it at the player's choice; see `charts::Chart::modes`.
    bool is_mode = false;

    VerdictName name_of(Verdict verdict) const { return verdicts.at(static_cast<std::size_t>(verdict)); }
};

/// One version of a rule set.
struct RuleVersion {
    const RuleSet* set = nullptr;
    /// From 1.
    int number = 1;
    RuleMods mods = 0;

    const RuleSet* operator->() const { return set; }
    bool operator==(const RuleVersion&) const = default;
};

inline RuleVersion latest(const RuleSet& set) {
    return {&set, static_cast<int>(set.versions.size())};
}

} // namespace tutti::play
