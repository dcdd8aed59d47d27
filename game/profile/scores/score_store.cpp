#include "game/profile/scores/score_store.h"

#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "game/profile/scores/score_recovery.h"
#include "game/profile/scores/score_rows.h"

#include <variant>

namespace tutti::profile {

bool sets_records(const play::Replay& replay) {
    return !replay.autoplay && !replay.from && !replay.to && replay.rate.value_or(1) >= 1;
}

ScoreStore::ScoreStore(const library::UserFolders& folders)
    : file_(folders.data / scores_file), replays_(folders.data / replays_folder) {}

SaveOutcome ScoreStore::save(const PlayedChart& chart, const play::Result& result,
                             const play::Replay& replay) const {
    SaveOutcome outcome;
    if (!sets_records(replay)) {
        return outcome;
    }
    const auto keep_replay = [&](const library::Database& database) {
        const std::filesystem::path file = replays_ / new_replay_name(database, replays_);
        Problem problem = replace_file(file, play::write_replay(replay));
        outcome.replay = problem ? "" : file;
        return problem;
    };
    const auto write = [&](library::Database& database) {
        ScoreRecovery recovery(database, replays_);
        recovery.complete();
        recovery.look_at(chart);
        // Damage came to light after the replay was written, and the score has been recovered from that.
        if (!outcome.replay.empty()) {
            return;
        }
        std::int64_t row = 0;
        database.transact([&] {
            PersonalBests bests;
            for_each_score(database, replays_, &chart.key,
                           [&](const SavedScore& saved) { bests.add(saved); });
            const auto best =
                bests.find(chart.key, result.rules, replay.rate.value_or(1), replay.arrangement.kind);
            outcome.previous_best = best && !best->earlier_rules ? best : std::nullopt;
            // Before the commit, so that no score is ever without its replay.
            if (const Problem problem = keep_replay(database)) {
                throw std::runtime_error(*problem);
            }
            row = insert_score(database, chart, result, replay, utf8_of(outcome.replay.filename()));
        });
        recovery.spare(row);
    };
    static_cast<library::Remarks&>(outcome) =
        library::use_database(file_, scores_schema, "the score was not saved", write);
    if (!outcome.problem) {
        outcome.is_new_best =
            !outcome.previous_best || PersonalBest::of(result).beats(*outcome.previous_best);
    } else if (!outcome.replay.empty() || !keep_replay(library::Database({}, scores_schema))) {
        *outcome.problem += "; it will be recovered from its replay, " + utf8_of(outcome.replay.filename());
    }
    return outcome;
}

template <typename Value>
ScoreStore::Reading<Value>
ScoreStore::read(const std::function<void(library::Database&, Value&)>& work) const {
    Reading<Value> reading;
    if (std::error_code error;
        !std::filesystem::exists(file_, error) && !error && !std::filesystem::exists(replays_, error)) {
        return reading;
    }
    static_cast<library::Remarks&>(reading) = library::read_database(
        file_, scores_schema, "cannot read the scores", [&](library::Database& database) {
            ScoreRecovery(database, replays_).complete();
            reading.value = {};
            work(database, reading.value);
            library::Statement strays = database.prepare("SELECT count() FROM strays WHERE chart_hash != ''");
            strays.step();
            reading.strays = strays.integer(0);
        });
    return reading;
}

ScoreStore::Reading<std::vector<SavedScore>> ScoreStore::list() const {
    return read<std::vector<SavedScore>>([&](const library::Database& database, auto& scores) {
        for_each_score(database, replays_, nullptr,
                       [&](SavedScore& saved) { scores.push_back(std::move(saved)); });
    });
}

ScoreStore::Reading<std::vector<SavedScore>> ScoreStore::list(const ChartKey& chart) const {
    return read<std::vector<SavedScore>>([&](const library::Database& database, auto& scores) {
        for_each_score(database, replays_, &chart, [&](SavedScore& saved) {
            read_graphs(database, scores.emplace_back(std::move(saved)));
        });
    });
}

ScoreStore::Reading<PersonalBests> ScoreStore::bests() const {
    return read<PersonalBests>([&](const library::Database& database, PersonalBests& found) {
        for_each_score(database, replays_, nullptr, [&](const SavedScore& saved) { found.add(saved); });
    });
}

library::Remarks ScoreStore::follow(const library::Catalogue& catalogue) const {
    const Reading<std::monostate> reading =
        read<std::monostate>([&](library::Database& database, std::monostate&) {
            ScoreRecovery(database, replays_).look_in(catalogue);
        });
    return {reading.problem, reading.notice};
}

} // namespace tutti::profile
