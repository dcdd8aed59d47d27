#pragma once

#include "charts/scoring_identity.h"
#include "charts/song.h"
#include "game/play/arrangement.h"
#include "game/play/result.h"

#include <filesystem>
#include <string>

namespace tutti::profile {

/// What tells one chart from another.
struct ChartKey {
    /// `charts::hash_of` it.
    std::string hash;
    /// A score of format 1 has none until its chart is seen again.
    std::optional<charts::ScoringIdentity> identity;

    /// Whether a score on one is a score on the other.
    bool matches(const ChartKey& other, const play::RuleSet& rules) const {
        return identity && other.identity ? identity->matches(*other.identity, rules.scored_by)
                                          : hash == other.hash;
    }
};

/// What was played.
struct PlayedChart {
    ChartKey key;
    std::string title;
    std::string artist;
    std::string difficulty;
    /// The chart file or song folder that the replay's chart index counts in.
    std::filesystem::path path;
};

/// It reads every note.
PlayedChart played_chart(const charts::Song& song, const charts::Chart& chart,
                         const std::filesystem::path& path);

struct SavedScore {
    PlayedChart chart;
    /// In UTC: `2025-01-31T18:04:05Z`.
    std::string date;
    double rate = 1;
    bool mirror = false;
    play::Arrangement arrangement;
    bool no_fail = false;
    std::string playfield;
    /// A score of format 1 has no histogram or history: for those, judge its replay again.
    play::Result result;
    std::filesystem::path replay;
};

/// What sets it apart from other scores on its chart: `itg v1 1.2× random paused`. The latest version goes
/// unsaid.
std::string conditions_of(const SavedScore& saved);

} // namespace tutti::profile
