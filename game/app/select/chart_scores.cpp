#include "game/app/select/chart_scores.h"

#include "game/app/select/choices.h"

namespace tutti::app {

void ChartScores::follow(const library::ChartEntry* chart, const Records& records) {
    const bool has_scores = chart != nullptr && records.may_have(*chart);
    const library::ChartMode played = has_scores ? as_played(records.settings, *chart) : library::ChartMode{};
    if (std::exchange(hash_, played.hash) == played.hash && has_scores) {
        return;
    }
    scores_.clear();
    reading_ = {};
    if (has_scores) {
        reading_ = tasks_.run([store = store_, played] {
            return store.list({played.hash, played.identity});
        });
    }
}

std::optional<library::Remarks> ChartScores::arrive() {
    if (!reading_.ready()) {
        return std::nullopt;
    }
    auto read = reading_.take();
    scores_ = std::move(read.value);
    return library::Remarks{read.problem, read.notice};
}

std::vector<profile::SavedScore> ChartScores::best_and_latest(std::optional<std::size_t> best) const {
    constexpr std::size_t most = 4;
    std::vector<profile::SavedScore> shown;
    if (best) {
        shown.push_back(scores_.at(*best));
    }
    for (std::size_t end = scores_.size(); end > 0 && shown.size() < most; --end) {
        if (end - 1 != best) {
            shown.push_back(scores_[end - 1]);
        }
    }
    return shown;
}

} // namespace tutti::app
