#include "game/profile/scores/score_store.h"

#include "engine/base/text.h"
#include "game/games/games.h"
#include "game/library/storage/database.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scores_file = "scores.db";
constexpr std::string_view replays_folder = "replays";

constexpr library::Schema scores_schema{.version = 1, .tables = R"(
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
        replay TEXT, -- A name in the replays folder.
        chart_hash TEXT NOT NULL, title TEXT, artist TEXT, difficulty TEXT, path TEXT,
        rules TEXT NOT NULL, rules_version INTEGER, rate REAL,
        score INTEGER, accuracy REAL, ex_score REAL, max_combo INTEGER,
        full_combo INTEGER, failed INTEGER, has_mines INTEGER, life REAL, ensemble INTEGER,
        rank_c INTEGER, rank_b INTEGER, rank_a INTEGER, rank_s INTEGER, -- The score that each takes.
        hits INTEGER, early INTEGER, late INTEGER, mean_ms REAL, stddev_ms REAL, median_ms REAL,
        tier1 INTEGER, tier2 INTEGER, tier3 INTEGER, tier4 INTEGER, tier5 INTEGER,
        miss INTEGER, held INTEGER, let_go INTEGER, mine INTEGER);
    CREATE INDEX scores_by_chart ON scores (chart_hash))"};

/// In the order that `insert_score` writes and `score_from` reads.
constexpr std::string_view play_columns = R"(
    chart_hash, title, artist, difficulty, path, rules, rate,
    score, accuracy, ex_score, max_combo, full_combo, failed, has_mines, life, ensemble,
    rank_c, rank_b, rank_a, rank_s,
    hits, early, late, mean_ms, stddev_ms, median_ms,
    tier1, tier2, tier3, tier4, tier5, miss, held, let_go, mine)";

/// Returns the name for its replay file.
std::string insert_score(const library::Database& database, const PlayedChart& chart,
                         const play::Result& result, double rate) {
    const play::Tally& tally = result.tally;
    const play::Timing& timing = result.timing;
    std::error_code ignored;
    const auto& [rank_c, rank_b, rank_a, rank_s] = result.extras.rank_scores;
    const auto fields = std::make_tuple(
        chart.hash, chart.title, chart.artist, chart.difficulty, utf8_of(fs::absolute(chart.path, ignored)),
        result.rules->name, rate, tally.score, tally.accuracy, result.extras.ex_score, tally.max_combo,
        tally.full_combo, tally.failed, result.has_mines, tally.life, result.extras.ensemble_succeeded,
        rank_c, rank_b, rank_a, rank_s, timing.hits, timing.early, timing.late, timing.mean_ms,
        timing.stddev_ms, timing.median_ms);
    const auto insert = [&](const auto&... values) {
        const std::vector<char> marks(sizeof...(values), '?');
        database
            .prepare(fmt::format("INSERT INTO scores (rules_version, {}) VALUES (?, {})", play_columns,
                                 fmt::join(marks, ",")))
            .with(result.rules.number, values...)
            .step();
    };
    std::apply(insert, std::tuple_cat(fields, tally.verdicts));

    library::Statement name =
        database.prepare("UPDATE scores SET replay = strftime('%Y%m%d-%H%M%S-', date) || id || '.replay' "
                         "WHERE id = last_insert_rowid() RETURNING replay");
    name.step();
    return name.text(0);
}

/// Nothing for rules that a later version added.
std::optional<SavedScore> score_from(const library::Statement& row, const fs::path& folder) {
    int column = 0;
    const auto text = [&] { return row.text(column++); };
    const auto real = [&] { return row.real(column++); };
    const auto integer = [&] { return row.integer(column++); };
    const auto count = [&] { return static_cast<std::uint64_t>(integer()); };

    SavedScore saved;
    saved.date = text();
    saved.replay = folder / replays_folder / path_from_utf8(text());
    saved.chart = {text(), text(), text(), text(), path_from_utf8(text())};
    const play::RuleSet* rules = games::find_rules(text());
    if (rules == nullptr) {
        return std::nullopt;
    }
    saved.rate = real();

    play::Result& result = saved.result;
    result.rules = {rules};
    result.tally.score = integer();
    result.tally.accuracy = real();
    result.extras.ex_score = row.is_null(column) ? std::nullopt : std::optional(row.real(column));
    ++column;
    result.tally.max_combo = count();
    result.tally.full_combo = count() != 0;
    result.tally.failed = count() != 0;
    result.has_mines = count() != 0;
    result.tally.life = real();
    result.extras.ensemble_succeeded = count() != 0;
    std::ranges::generate(result.extras.rank_scores, integer);
    result.timing = {count(), count(), count(), real(), real(), real()};
    std::ranges::generate(result.tally.verdicts, count);
    return saved;
}

/// Oldest first.
void for_each_score(const library::Database& database, const fs::path& folder, std::string_view chart_hash,
                    const std::function<void(SavedScore&)>& visit) {
    library::Statement select =
        database.prepare(fmt::format("SELECT date, replay, {} FROM scores {} ORDER BY id", play_columns,
                                     chart_hash.empty() ? "" : "WHERE chart_hash = ?"));
    if (!chart_hash.empty()) {
        select.with(chart_hash);
    }
    while (select.step()) {
        if (std::optional<SavedScore> saved = score_from(select, folder)) {
            visit(*saved);
        }
    }
}

/// Returns whether the result is the new best.
bool offer(PersonalBests& bests, const std::string& chart_hash, const play::Result& result) {
    const play::Tally& tally = result.tally;
    const PersonalBest offered{tally.score, tally.accuracy, std::string(play::grade_of(result)),
                               tally.full_combo, tally.failed};
    const auto rank = [](const PersonalBest& best) {
        return std::tuple(!best.failed, best.score, best.accuracy);
    };
    const auto [entry, is_first] = bests.try_emplace({chart_hash, result.rules.set}, offered);
    const bool is_best = is_first || rank(offered) > rank(entry->second);
    if (is_best) {
        entry->second = offered;
    }
    return is_best;
}

PersonalBests bests_in(const library::Database& database, std::string_view chart_hash) {
    PersonalBests bests;
    for_each_score(database, {}, chart_hash,
                   [&](const SavedScore& saved) { offer(bests, saved.chart.hash, saved.result); });
    return bests;
}

} // namespace

bool sets_records(const play::Replay& replay) {
    return !replay.autoplay && !replay.from && !replay.to && replay.rate.value_or(1) >= 1;
}

SaveOutcome ScoreStore::save(const PlayedChart& chart, const play::Result& result,
                             const play::Replay& replay) const {
    SaveOutcome outcome;
    if (!sets_records(replay)) {
        return outcome;
    }
    const auto write = [&](const library::Database& database) {
        PersonalBests bests = bests_in(database, chart.hash);
        if (const auto best = bests.find({chart.hash, result.rules.set}); best != bests.end()) {
            outcome.previous_best = best->second;
        }
        outcome.is_new_best = offer(bests, chart.hash, result);
        outcome.replay =
            folder_ / replays_folder / insert_score(database, chart, result, replay.rate.value_or(1));
        // Before the commit, so that no score is ever without its replay.
        if (const Problem problem = replace_file(outcome.replay, play::write_replay(replay))) {
            throw std::runtime_error(*problem);
        }
    };
    outcome.problem = library::use_database(
        folder_ / scores_file, scores_schema, "the score was not saved",
        [&](library::Database& database) { database.transact([&] { write(database); }); });
    if (outcome.problem) {
        std::error_code ignored;
        fs::remove(std::exchange(outcome.replay, {}), ignored);
    }
    return outcome;
}

ScoreStore::Reading<std::vector<SavedScore>> ScoreStore::list(std::string_view chart_hash) const {
    Reading<std::vector<SavedScore>> scores;
    scores.problem =
        library::read_database(folder_ / scores_file, scores_schema, "cannot read the scores",
                               [&](const library::Database& database) {
                                   for_each_score(database, folder_, chart_hash, [&](SavedScore& saved) {
                                       scores.value.push_back(std::move(saved));
                                   });
                               });
    return scores;
}

ScoreStore::Reading<PersonalBests> ScoreStore::bests() const {
    Reading<PersonalBests> bests;
    bests.problem = library::read_database(
        folder_ / scores_file, scores_schema, "cannot read the scores",
        [&](const library::Database& database) { bests.value = bests_in(database, {}); });
    return bests;
}

} // namespace tutti::profile
