#pragma once

#include "game/library/songs/catalogue.h"
#include "game/library/storage/user_database.h"
#include "game/library/user_folders.h"
#include "game/play/replay.h"
#include "game/profile/scores/personal_bests.h"

namespace tutti::profile {

/// With a problem, the score was not saved.
struct SaveOutcome : library::Remarks {
    /// Empty if not even the replay was saved.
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
    explicit ScoreStore(const library::UserFolders& folders);

    /// On return the score and its replay are on the disk. Saves nothing unless the replay `sets_records`.
    [[nodiscard]] SaveOutcome save(const PlayedChart& chart, const play::Result& result,
                                   const play::Replay& replay) const;

    template <typename Value>
    struct Reading : library::Remarks {
        Value value;
        /// Replays whose scores were lost, and come back when their charts are seen.
        std::int64_t strays = 0;
    };
    /// Oldest first. Those of one chart come with their graphs.
    Reading<std::vector<SavedScore>> list() const;
    Reading<std::vector<SavedScore>> list(const ChartKey& chart) const;
    Reading<PersonalBests> bests() const;

    /// Finds the charts of lost scores and of those of format 1.
    [[nodiscard]] library::Remarks follow(const library::Catalogue& catalogue) const;

private:
    template <typename Value>
    Reading<Value> read(const std::function<void(library::Database&, Value&)>& work) const;

    std::filesystem::path file_;
    std::filesystem::path replays_;
};

} // namespace tutti::profile
