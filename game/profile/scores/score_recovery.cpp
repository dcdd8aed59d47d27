#include "game/profile/scores/score_recovery.h"

#include "charts/chart_hash.h"
#include "charts/formats/source.h"
#include "charts/load.h"
#include "engine/base/text.h"
#include "game/games/games.h"
#include "game/library/storage/user_database.h"
#include "game/play/session.h"
#include "game/profile/scores/score_rows.h"
#include "game/profile/scores/score_store.h"

#include <algorithm>
#include <set>

namespace tutti::profile {
namespace {

constexpr std::string_view spare_file = "spare-scores.db";

/// The first column, taken whole so that the table may then change.
std::set<std::string> texts_of(library::Statement& select) {
    std::set<std::string> texts;
    while (select.step()) {
        texts.insert(select.text(0));
    }
    return texts;
}

std::set<std::string> texts_of(const library::Database& database, std::string_view sql) {
    library::Statement select = database.prepare(sql);
    return texts_of(select);
}

/// With no charts if it cannot be read.
charts::Song song_at(const std::filesystem::path& path, const std::string& rules) {
    return charts::load_song(path, {.mode = rules, .skips_broken_files = true}).song.value_or(charts::Song{});
}

/// The replay's own, or else any with its hash; null if there is none.
const charts::Chart* chart_of(const play::Replay& replay, const charts::Song& song) {
    const auto is_it = [&](const charts::Chart& chart) {
        return charts::hash_of(chart) == replay.hash || charts::unshifted_hash_of(chart) == replay.hash;
    };
    if (const std::size_t index = replay.chart.value_or(0);
        index < song.charts.size() && is_it(song.charts[index])) {
        return &song.charts[index];
    }
    const auto found = std::ranges::find_if(song.charts, is_it);
    return found == song.charts.end() ? nullptr : &*found;
}

play::Result judged_again(const play::Replay& replay, const charts::Chart& chart) {
    const play::PlayOptions own = games::own_options(chart);
    const charts::Chart played = play::arranged(chart, replay.arrangement);
    play::Session session(played, {.rules = replay.rules.value_or(own.rules),
                                   .playfield = replay.playfield.value_or(own.playfield),
                                   .rate = replay.rate.value_or(1),
                                   .mirror = replay.mirror});
    play::ReplayPlayer(replay.inputs).play_to_end(session);
    return play::marked(session.result(), replay, chart);
}

} // namespace

void ScoreRecovery::complete() {
    if (database_.is_new() || !unlisted_replays().empty() ||
        database_.prepare("SELECT 1 FROM scores WHERE pauses IS NULL").step()) {
        database_.transact([&] {
            library::copy_rows(replays_ / spare_file, database_, "scores");
            complete_old_rows();
            list_strays();
        });
        spare(0);
    }
}

void ScoreRecovery::look_at(const PlayedChart& chart) {
    database_.transact([&] {
        identify(chart);
        judge_strays(chart.key.hash, chart.path);
    });
}

void ScoreRecovery::look_in(const library::Catalogue& catalogue) {
    const std::set<std::string> sought = texts_of(
        database_, "SELECT chart_hash FROM scores WHERE identity = '' UNION SELECT chart_hash FROM strays");
    for (const library::SongEntry& song : catalogue.songs()) {
        for (const library::ChartEntry& chart : song.charts) {
            const auto consider = [&](const auto& mode) {
                if (!mode.hash.empty() && sought.contains(mode.hash)) {
                    look_at({{mode.hash, mode.identity},
                             song.title,
                             song.artist,
                             chart.difficulty,
                             song.path_of(chart.file)});
                }
            };
            consider(chart);
            consider(library::ChartMode{chart.rules, chart.unshifted_hash, chart.identity});
            std::ranges::for_each(chart.modes, consider);
        }
    }
}

void ScoreRecovery::spare(std::int64_t from_row) const {
    std::error_code ignored;
    if (!std::filesystem::is_directory(replays_, ignored)) {
        return;
    }
    // The scores themselves are safe, so a failure here is no news.
    library::use_database(replays_ / spare_file, scores_schema, "", [&](library::Database& copy) {
        copy.transact([&] {
            library::copy_rows(replays_.parent_path() / scores_file, copy, "scores",
                               copy.is_new() ? 0 : from_row);
        });
    });
}

std::vector<std::string> ScoreRecovery::unlisted_replays() const {
    const std::set<std::string> listed =
        texts_of(database_, "SELECT replay FROM scores UNION ALL SELECT replay FROM strays");
    std::vector<std::string> names = replay_names_in(replays_);
    std::erase_if(names, [&](const std::string& name) { return listed.contains(name); });
    return names;
}

std::optional<play::Replay> ScoreRecovery::read(const std::string& name) const {
    charts::Diagnostics ignored;
    return play::read_replay({replays_ / path_from_utf8(name), ignored}, games::repertoire());
}

void ScoreRecovery::list_strays() {
    database_.prepare("DELETE FROM strays WHERE replay IN (SELECT replay FROM scores)").step();
    for (const std::string& name : unlisted_replays()) {
        // One that can give no score is listed with no hash, so as not to be read again.
        const play::Replay replay = read(name).value_or(play::Replay{});
        database_.prepare("INSERT INTO strays VALUES (?, ?, ?)")
            .with(name, sets_records(replay) ? replay.hash : "", replay.rules ? replay.rules->set->name : "")
            .step();
    }
    for (const std::string& hash : texts_of(database_, "SELECT chart_hash FROM strays")) {
        library::Statement paths = database_.prepare("SELECT path FROM scores WHERE chart_hash = ?");
        for (const std::string& path : texts_of(paths.with(hash))) {
            judge_strays(hash, path_from_utf8(path));
        }
    }
}

void ScoreRecovery::complete_old_rows() {
    std::set<std::pair<std::string, std::string>> songs;
    for (library::Statement row = database_.prepare("SELECT path, rules FROM scores WHERE pauses IS NULL");
         row.step();) {
        songs.emplace(row.text(0), row.text(1));
    }
    library::Statement set_identity =
        database_.prepare("UPDATE scores SET identity = ? WHERE identity = '' "
                          "AND chart_hash IN (?, ?) AND difficulty = ? AND path = ?");
    for (const auto& [path, rules] : songs) {
        const charts::Song song = song_at(path_from_utf8(path), rules);
        for (const charts::Chart& chart : song.charts) {
            set_identity
                .with(to_text(charts::identity_of(chart)), charts::hash_of(chart),
                      charts::unshifted_hash_of(chart), chart.difficulty, path)
                .step();
        }
    }
    library::Statement set_marks = database_.prepare(
        "UPDATE scores SET pauses = ?, mirror = ?, no_fail = ?, playfield = ? WHERE replay = ?");
    for (const std::string& name : texts_of(database_, "SELECT replay FROM scores WHERE pauses IS NULL")) {
        const play::Replay replay = read(name).value_or(play::Replay{});
        set_marks
            .with(play::pauses_in(replay), replay.mirror, replay.no_fail,
                  replay.playfield.value_or(play::Field{}).name, name)
            .step();
    }
}

void ScoreRecovery::identify(const PlayedChart& chart) const {
    // The hash alone does not tell two levels of the same notes apart.
    database_
        .prepare("UPDATE scores SET identity = ? WHERE identity = '' AND chart_hash = ? AND title = ? AND "
                 "difficulty = ?")
        .with(chart.key.identity ? to_text(*chart.key.identity) : "", chart.key.hash, chart.title,
              chart.difficulty)
        .step();
}

void ScoreRecovery::judge_strays(const std::string& hash, const std::filesystem::path& song_path) const {
    library::Statement rule_sets = database_.prepare("SELECT rules FROM strays WHERE chart_hash = ?");
    library::Statement names =
        database_.prepare("SELECT replay FROM strays WHERE chart_hash = ? AND rules = ?");
    for (const std::string& rules : texts_of(rule_sets.with(hash))) {
        const charts::Song song = song_at(song_path, rules);
        for (const std::string& name : texts_of(names.with(hash, rules))) {
            const play::Replay replay = read(name).value_or(play::Replay{});
            if (const charts::Chart* chart = chart_of(replay, song)) {
                insert_score(database_, played_chart(song, *chart, song_path),
                             judged_again(play::fitted_to(replay, *chart), *chart), replay, name);
                database_.prepare("DELETE FROM strays WHERE replay = ?").with(name).step();
            }
        }
    }
}

} // namespace tutti::profile
