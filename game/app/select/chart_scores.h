#pragma once

#include "engine/base/task_queue.h"
#include "game/app/select/records.h"
#include "game/profile/scores/score_store.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tutti::app {

/// The saved scores of the chosen chart, read on a worker.
class ChartScores {
public:
    explicit ChartScores(profile::ScoreStore store) : store_(std::move(store)) {}

    /// Starts reading a chart's scores, unless they were the last to be asked for. Null has none.
    void follow(const library::ChartEntry* chart, const Records& records);
    /// Makes the next `follow` read again.
    void outdate() { hash_.clear(); }
    /// Takes in a reading that has ended, and returns what the player should hear of it.
    std::optional<library::Remarks> arrive();

    bool is_pending() const { return reading_.pending(); }
    /// Oldest first.
    const std::vector<profile::SavedScore>& all() const { return scores_; }
    /// The few that the page shows: the one at `best`, and then the latest.
    std::vector<profile::SavedScore> best_and_latest(std::optional<std::size_t> best) const;

private:
    profile::ScoreStore store_;
    std::string hash_;
    std::vector<profile::SavedScore> scores_;
    Task<profile::ScoreStore::Reading<std::vector<profile::SavedScore>>> reading_;
    TaskQueue tasks_;
};

} // namespace tutti::app
