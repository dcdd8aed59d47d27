#include "game/profile/backup/merge.h"

#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "game/profile/backup/backup_archive.h"
#include "game/profile/scores/score_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;
using library::Database;
using library::Statement;

/// Each score's replay, and what tells its play from others. Two machines may give one name to two plays.
constexpr std::string_view plays_query = R"(
    SELECT replay, printf('%s %s %s %.3f %d %d %d %d %.3f',
                          date, chart_hash, rules, rate, score, max_combo, early, late, mean_ms)
    FROM scores ORDER BY id)";

/// Copies the rows of a table that have a given key, under a key of its own.
class RowCopier {
public:
    RowCopier(const Database& from, const Database& to, std::string_view table, std::string_view key)
        : RowCopier(from, to, table, key, other_columns(to, table, key)) {}

    void copy(const std::string& key, const std::string& new_key) {
        for (select_.with(new_key, key); select_.step();) {
            insert_.with_row_of(select_).step();
        }
    }

private:
    RowCopier(const Database& from, const Database& to, std::string_view table, std::string_view key,
              const std::vector<std::string>& columns)
        : select_(from.prepare(
              fmt::format("SELECT ?, {} FROM {} WHERE {} = ?", fmt::join(columns, ","), table, key))),
          insert_(to.prepare(fmt::format("REPLACE INTO {} ({}, {}) VALUES (?, {})", table, key,
                                         fmt::join(columns, ","),
                                         fmt::join(std::vector(columns.size(), '?'), ",")))) {}

    static std::vector<std::string> other_columns(const Database& database, std::string_view table,
                                                  std::string_view key) {
        std::vector<std::string> columns;
        Statement column =
            database.prepare("SELECT name FROM pragma_table_info(?) WHERE name NOT IN ('id', ?)");
        for (column.with(table, key); column.step();) {
            columns.push_back(column.text(0));
        }
        return columns;
    }

    Statement select_;
    Statement insert_;
};

/// Nothing if it is lost. A power cut may leave one empty.
std::optional<std::string> replay_in(const ScoreFiles& files, const std::string& name) {
    const fs::path file = files.replays / path_from_utf8(name);
    std::error_code error;
    const bool is_there = fs::file_size(file, error) > 0 && !error;
    return is_there ? std::optional(bytes_in(file)) : std::nullopt;
}

void supply_replay(const ScoreFiles& to, const std::string& name, const std::optional<std::string>& bytes) {
    // Waiting for the disk thousands of times would lock the scores for minutes, and the backup remains.
    if (const Problem problem =
            bytes && !replay_in(to, name)
                ? replace_file(to.replays / path_from_utf8(name), *bytes, Durability::relaxed)
                : std::nullopt) {
        throw std::runtime_error(*problem);
    }
}

/// The replay's own name, or else one of the same date, that is free or has these very bytes. A score may not
/// share its replay with another.
std::string place_for(const ScoreFiles& to, const std::string& name, const std::optional<std::string>& bytes,
                      bool is_for_score) {
    constexpr std::size_t date_length = std::string_view("20250131-180405").size();
    Statement scored = to.database.prepare("SELECT 1 FROM scores WHERE replay = ?");
    std::string place = name;
    for (int number = 1;; ++number) {
        const std::optional<std::string> there = replay_in(to, place);
        const bool has_score = scored.with(place).step();
        if (there ? there == bytes && !(has_score && is_for_score) : !has_score) {
            return place;
        }
        place = fmt::format("{}-{}.replay", name.substr(0, date_length), number);
    }
}

/// By song: the hashes of its charts.
std::map<std::string, std::set<std::string>> favourites_in(const Database& database) {
    std::map<std::string, std::set<std::string>> favourites;
    for (Statement row =
             database.prepare("SELECT song, chart_hash FROM favourites LEFT JOIN song_charts USING (song)");
         row.step();) {
        std::set<std::string>& hashes = favourites[row.text(0)];
        if (!row.is_null(1)) {
            hashes.insert(row.text(1));
        }
    }
    return favourites;
}

} // namespace

std::size_t merge_scores(const ScoreFiles& from, const ScoreFiles& to) {
    std::multimap<std::string, std::string> unmatched;
    for (Statement row = to.database.prepare(plays_query); row.step();) {
        unmatched.emplace(row.text(1), row.text(0));
    }
    RowCopier scores(from.database, to.database, "scores", "replay");
    RowCopier graphs(from.database, to.database, "graphs", "replay");
    Statement found = to.database.prepare("DELETE FROM strays WHERE replay = ?");
    std::set<std::string> scored;
    std::size_t added = 0;
    for (Statement row = from.database.prepare(plays_query); row.step();) {
        const std::string name = row.text(0);
        const std::optional<std::string> bytes = replay_in(from, name);
        scored.insert(name);
        if (const auto [known, end] = unmatched.equal_range(row.text(1)); known != end) {
            supply_replay(to, known->second, bytes);
            unmatched.erase(known);
            continue;
        }
        const std::string place = place_for(to, name, bytes, true);
        supply_replay(to, place, bytes);
        scores.copy(name, place);
        graphs.copy(name, place);
        found.with(place).step();
        ++added;
    }
    // These give their scores back once their charts are seen.
    for (const std::string& name : replay_names_in(from.replays)) {
        if (const auto bytes = scored.contains(name) ? std::nullopt : replay_in(from, name)) {
            supply_replay(to, place_for(to, name, bytes, false), bytes);
        }
    }
    return added;
}

std::size_t merge_shelf(const Database& from, const Database& to) {
    const auto copy_all = [&](std::string_view table, std::string_view marks) {
        Statement insert = to.prepare(fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, marks));
        for (Statement row = from.prepare(fmt::format("SELECT * FROM {}", table)); row.step();) {
            insert.with_row_of(row).step();
        }
    };
    copy_all("folded_packs", "?");
    copy_all("chart_offsets", "?, ?");

    const auto present = favourites_in(to);
    RowCopier charts(from, to, "song_charts", "song");
    std::size_t added = 0;
    for (const auto& favourite : favourites_in(from)) {
        // One that was loaded before has since followed its song to where it lies here.
        const auto is_it = [&](const auto& other) {
            return other.first == favourite.first ||
                   (!other.second.empty() && other.second == favourite.second);
        };
        if (std::ranges::none_of(present, is_it)) {
            to.prepare("INSERT INTO favourites VALUES (?)").with(favourite.first).step();
            charts.copy(favourite.first, favourite.first);
            ++added;
        }
    }
    return added;
}

} // namespace tutti::profile
