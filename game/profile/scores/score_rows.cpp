#include "game/profile/scores/score_rows.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"
#include "game/games/games.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace tutti::profile {
namespace {

constexpr std::array scores_upgrades{R"(
    ALTER TABLE scores ADD identity TEXT DEFAULT ''; -- Empty in a row of format 1, until its chart is seen.
    ALTER TABLE scores ADD pauses INTEGER; -- NULL in a row of format 1, until its replay is read.
    ALTER TABLE scores ADD mirror INTEGER;
    ALTER TABLE scores ADD no_fail INTEGER;
    ALTER TABLE scores ADD playfield TEXT;
    CREATE UNIQUE INDEX scores_by_replay ON scores (replay);
    CREATE TABLE graphs (replay TEXT PRIMARY KEY, histogram TEXT, history TEXT);
    -- Replays whose scores were lost, until their charts are seen.
    CREATE TABLE strays (replay TEXT PRIMARY KEY, chart_hash TEXT, rules TEXT))",
                                     R"(
    ALTER TABLE scores ADD arrangement TEXT DEFAULT 'written';
    ALTER TABLE scores ADD seed INTEGER DEFAULT 0)"};

/// In the order that `insert_score` writes and `score_from` reads.
constexpr std::string_view play_columns = R"(
    date, replay, chart_hash, identity, title, artist, difficulty, path,
    rules, rules_version, rate, mirror, arrangement, seed, no_fail, playfield, pauses,
    score, accuracy, ex_score, max_combo, full_combo, failed, has_mines, life, ensemble,
    rank_c, rank_b, rank_a, rank_s,
    hits, early, late, mean_ms, stddev_ms, median_ms,
    tier1, tier2, tier3, tier4, tier5, miss, held, let_go, mine)";

std::string date_in(std::string_view name) {
    return fmt::format("{}-{}-{}T{}:{}:{}Z", name.substr(0, 4), name.substr(4, 2), name.substr(6, 2),
                       name.substr(9, 2), name.substr(11, 2), name.substr(13, 2));
}

void insert_graphs(const library::Database& database, const play::Result& result,
                   const std::string& replay_name) {
    std::string history;
    for (const play::Stretch& part : result.history) {
        history += fmt::format("{} {} {} {}\n", part.life, part.hits, part.misses, part.mean_offset_ms);
    }
    database.prepare("REPLACE INTO graphs VALUES (?, ?, ?)")
        .with(replay_name, fmt::format("{}", fmt::join(result.timing.histogram, " ")), history)
        .step();
}

/// Nothing for rules or an arrangement that a later version added.
std::optional<SavedScore> score_from(const library::Statement& row, const std::filesystem::path& replays) {
    int column = 0;
    const auto text = [&] { return row.text(column++); };
    const auto real = [&] { return row.real(column++); };
    const auto integer = [&] { return row.integer(column++); };
    const auto count = [&] { return static_cast<std::uint64_t>(integer()); };

    SavedScore saved;
    play::Result& result = saved.result;
    saved.date = text();
    saved.replay = replays / path_from_utf8(text());
    saved.chart = {{text(), charts::parse_identity(text())}, text(), text(), text(), path_from_utf8(text())};
    result.rules = {games::find_rules(text()), static_cast<int>(integer())};
    if (result.rules.set == nullptr) {
        return std::nullopt;
    }
    saved.rate = real();
    saved.mirror = count() != 0;
    const auto kind = std::ranges::find(play::arrangement_names, text()) - play::arrangement_names.begin();
    if (kind == std::ssize(play::arrangement_names)) {
        return std::nullopt;
    }
    saved.arrangement = {static_cast<play::Arrangement::Kind>(kind), static_cast<std::uint32_t>(integer())};
    saved.no_fail = count() != 0;
    saved.playfield = text();
    result.pauses = count();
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

} // namespace

constinit const library::Schema scores_schema{.version = 3,
                                              .tables = R"(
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
    CREATE INDEX scores_by_chart ON scores (chart_hash))",
                                              .upgrades = scores_upgrades};

std::string new_replay_name(const library::Database& database, const std::filesystem::path& replays) {
    library::Statement next =
        database.prepare("SELECT strftime('%Y%m%d-%H%M%S'), ifnull(max(id), 0) + 1 FROM scores");
    library::Statement taken = database.prepare("SELECT 1 FROM scores WHERE replay = ?");
    next.step();
    for (std::int64_t number = next.integer(1);; ++number) {
        std::string name = fmt::format("{}-{}.replay", next.bytes(0), number);
        if (std::error_code ignored;
            !std::filesystem::exists(replays / name, ignored) && !taken.with(name).step()) {
            return name;
        }
    }
}

bool is_replay_name(std::string_view name) {
    const std::vector<std::string_view> parts = split(name.substr(0, name.find('.')), '-');
    return name.ends_with(".replay") && name.find_first_of("/\\:\n") == std::string_view::npos &&
           parts.size() == 3 && parts[0].size() == 8 && parts[1].size() == 6 &&
           std::ranges::all_of(parts,
                               [](std::string_view part) { return std::ranges::all_of(part, is_digit); });
}

std::vector<std::string> replay_names_in(const std::filesystem::path& replays) {
    std::vector<std::string> names;
    std::error_code none_there;
    for (const auto& file : std::filesystem::directory_iterator(replays, none_there)) {
        if (std::string name = utf8_of(file.path().filename()); is_replay_name(name)) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

std::int64_t insert_score(const library::Database& database, const PlayedChart& chart,
                          const play::Result& result, const play::Replay& replay,
                          const std::string& replay_name) {
    const play::Tally& tally = result.tally;
    const play::Timing& timing = result.timing;
    const auto& [rank_c, rank_b, rank_a, rank_s] = result.extras.rank_scores;
    const auto fields = std::make_tuple(
        date_in(replay_name), replay_name, chart.key.hash,
        chart.key.identity ? to_text(*chart.key.identity) : "", chart.title, chart.artist, chart.difficulty,
        utf8_of(absolute_path(chart.path)), result.rules->name, result.rules.number, replay.rate.value_or(1),
        replay.mirror, play::name_of(replay.arrangement.kind), std::int64_t{replay.arrangement.seed},
        replay.no_fail, replay.playfield.value_or(play::Field{}).name, result.pauses, tally.score,
        tally.accuracy, result.extras.ex_score, tally.max_combo, tally.full_combo, tally.failed,
        result.has_mines, tally.life, result.extras.ensemble_succeeded, rank_c, rank_b, rank_a, rank_s,
        timing.hits, timing.early, timing.late, timing.mean_ms, timing.stddev_ms, timing.median_ms);
    const auto insert = [&](const auto&... values) {
        const std::vector<char> marks(sizeof...(values), '?');
        library::Statement row = database.prepare(fmt::format(
            "INSERT INTO scores ({}) VALUES ({}) RETURNING id", play_columns, fmt::join(marks, ",")));
        row.with(values...).step();
        return row.integer(0);
    };
    insert_graphs(database, result, replay_name);
    return std::apply(insert, std::tuple_cat(fields, tally.verdicts));
}

void for_each_score(const library::Database& database, const std::filesystem::path& replays,
                    const ChartKey* chart, const std::function<void(SavedScore&)>& visit) {
    // At another offset a chart has another hash, but an identity with the same shape in it.
    library::Statement select =
        database.prepare(fmt::format("SELECT {} FROM scores {} ORDER BY date, id", play_columns,
                                     chart == nullptr ? "" : "WHERE chart_hash = ? OR instr(identity, ?)"));
    if (chart != nullptr) {
        select.with(chart->hash,
                    chart->identity ? fmt::format(" {:x} ", chart->identity->notes.shape) : "none");
    }
    while (select.step()) {
        std::optional<SavedScore> saved = score_from(select, replays);
        if (saved && (chart == nullptr || chart->matches(saved->chart.key, *saved->result.rules.set))) {
            visit(*saved);
        }
    }
}

void read_graphs(const library::Database& database, SavedScore& saved) {
    library::Statement row = database.prepare("SELECT histogram, history FROM graphs WHERE replay = ?");
    if (!row.with(utf8_of(saved.replay.filename())).step()) {
        return;
    }
    std::istringstream histogram(row.text(0));
    for (std::uint64_t& count : saved.result.timing.histogram) {
        histogram >> count;
    }
    std::istringstream history(row.text(1));
    for (play::Stretch part; history >> part.life >> part.hits >> part.misses >> part.mean_offset_ms;) {
        saved.result.history.push_back(part);
    }
}

} // namespace tutti::profile
