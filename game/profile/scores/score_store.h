#pragma once

#include "engine/base/problem.h"
#include "game/library/user_folders.h"
#include "game/play/replay.h"
#include "game/play/result.h"

#include <map>

namespace tutti::profile {

/// What was played.
struct PlayedChart {
    /// `charts::hash_of` it.
    std::string hash;
    std::string title;
    std::string artist;
    std::string difficulty;
    /// The chart file or song folder that the replay's chart index counts in.
    std::filesystem::path path;
};

struct SavedScore {
    PlayedChart chart;
    /// In UTC: `2025-01-31T18:04:05Z`.
    std::string date;
    double rate = 1;
    /// Its counters and the summary of its timing. For the graphs, judge the replay again.
    play::Result result;
    std::filesystem::path replay;
};

/// A play that was not failed beats any that was; then score decides, then accuracy.
struct PersonalBest {
    std::int64_t score = 0;
    double accuracy = 0;
    std::string grade;
    bool full_combo = false;
    bool failed = false;
};
/// By chart hash and rules.
using PersonalBests = std::map<std::pair<std::string, const play::RuleSet*>, PersonalBest>;

struct SaveOutcome {
    /// If set, nothing was saved.
    Problem problem;
    /// Empty if nothing was saved.
    std::filesystem::path replay;
    /// The best before this play.
    std::optional<PersonalBest> previous_best;
    bool is_new_best = false;
};

/// Autoplay, a part of a song and a slowed song set no records.
bool sets_records(const play::Replay& replay);

/// Scores in a database of their own, each with its replay file. Each call opens the database, so any
/// thread or process may use it at any time. None throws.
class ScoreStore {
public:
    explicit ScoreStore(const library::UserFolders& folders) : folder_(folders.data) {}

    /// On return the score and its replay are on the disk. Saves nothing unless the replay `sets_records`.
    [[nodiscard]] SaveOutcome save(const PlayedChart& chart, const play::Result& result,
                                   const play::Replay& replay) const;

    template <typename Value>
    struct Reading {
        Value value;
        Problem problem;
    };
    /// Of one chart, or of all. Oldest first.
    Reading<std::vector<SavedScore>> list(std::string_view chart_hash = {}) const;
    Reading<PersonalBests> bests() const;

private:
    std::filesystem::path folder_;
};

} // namespace tutti::profile
