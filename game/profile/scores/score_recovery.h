#pragma once

#include "game/library/songs/catalogue.h"
#include "game/library/storage/database.h"
#include "game/play/replay.h"
#include "game/profile/scores/saved_score.h"

namespace tutti::profile {

/// Makes whole what `scores.db` lacks: the scores that damage took, and what format 1 did not store.
///
/// A lost score comes back from the spare copy of the rows, which lies with the replays. Failing that, its
/// replay is a stray, and is judged again as soon as its chart is seen.
class ScoreRecovery {
public:
    ScoreRecovery(library::Database& database, std::filesystem::path replays)
        : database_(database), replays_(std::move(replays)) {}

    /// Writes only if something is lacking.
    void complete();
    /// Looks for the charts of strays, and of scores that are known by their hash alone.
    void look_at(const PlayedChart& chart);
    void look_in(const library::Catalogue& catalogue);

    /// Adds the rows from this one on to the spare copy.
    void spare(std::int64_t from_row) const;

private:
    std::vector<std::string> unlisted_replays() const;
    std::optional<play::Replay> read(const std::string& name) const;
    void list_strays();
    void complete_old_rows();
    void identify(const PlayedChart& chart) const;
    void judge_strays(const std::string& hash, const std::filesystem::path& song_path) const;

    library::Database& database_;
    std::filesystem::path replays_;
};

} // namespace tutti::profile
