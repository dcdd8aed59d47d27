#include "game/profile/shelf.h"

#include "engine/base/text.h"
#include "game/library/songs/real_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace tutti::profile {
namespace {

using library::Database;
using library::SongEntry;
using library::Statement;

constexpr std::array shelf_upgrades{
    "CREATE TABLE song_charts (song TEXT, chart_hash TEXT, PRIMARY KEY (song, chart_hash))",
    R"(CREATE TABLE folded_packs (pack TEXT PRIMARY KEY);
       CREATE TABLE hidden_songs (pack TEXT, folder TEXT, PRIMARY KEY (pack, folder)))"};

template <typename... Values>
auto statement(std::string_view sql, const Values&... values) {
    return [=](const Database& database) { database.prepare(sql).with(values...).step(); };
}

/// A hash of its notes without their times, which therefore outlasts a new offset.
std::string shape_hash(const library::ChartEntry& chart) {
    return fmt::format("{:016x}", chart.identity.notes.shape);
}

std::set<std::string> hashes_in(const SongEntry& song) {
    std::set<std::string> hashes;
    for (const library::ChartEntry& chart : song.charts) {
        if (!chart.hash.empty()) {
            hashes.insert({chart.hash, shape_hash(chart)});
        }
    }
    return hashes;
}

/// How surely `song` is the one that had this id and these charts; 0 if it is not.
int likeness(const SongEntry& song, std::string_view id, const std::set<std::string>& hashes) {
    // Unrelated songs may share a chart of fewer.
    constexpr std::uint64_t telling_notes = 32;
    const auto ends_with = [](std::string_view text, char separator, std::string_view last) {
        return text.size() > last.size() && text.ends_with(last) &&
               text[text.size() - last.size() - 1] == separator;
    };
    const bool same_title = ends_with(id, '#', song.title);
    const auto is_shared = [&](const library::ChartEntry& chart) {
        return ((same_title || chart.note_count >= telling_notes) && hashes.contains(chart.hash)) ||
               (same_title && hashes.contains(shape_hash(chart)));
    };
    const bool same_names = same_title && ends_with(id.substr(0, id.size() - song.title.size() - 1), '/',
                                                    utf8_of(path_from_utf8(song.folder).filename()));
    // Format 1 knew a song by its names alone.
    const bool is_it = hashes.empty() ? same_names : std::ranges::any_of(song.charts, is_shared);
    return is_it ? 1 + int{same_title} + int{same_names} : 0;
}

/// Null if no song is like it.
const SongEntry* likeliest(const library::Catalogue& catalogue, std::string_view id,
                           const std::set<std::string>& hashes) {
    const SongEntry* found = nullptr;
    int best = 0;
    for (const SongEntry& song : catalogue.songs()) {
        if (const int alike = likeness(song, id, hashes); alike > best) {
            best = alike;
            found = &song;
        }
    }
    return found;
}

} // namespace

constinit const library::Schema shelf_schema{.version = 3,
                                             .tables = R"(
    CREATE TABLE folders (path TEXT PRIMARY KEY);
    CREATE TABLE favourites (song TEXT PRIMARY KEY);
    CREATE TABLE chart_offsets (chart_hash TEXT PRIMARY KEY, microseconds INTEGER NOT NULL);
    CREATE TABLE attached_audio (song TEXT PRIMARY KEY, path TEXT NOT NULL))",
                                             .upgrades = shelf_upgrades};

Shelf::Shelf(const library::UserFolders& folders) : file_(folders.data / shelf_file) {
    reload();
}

void Shelf::reload() {
    if (std::error_code error; std::filesystem::exists(file_, error) || error) {
        const library::Remarks remarks =
            library::read_database(file_, shelf_schema, "cannot read the library",
                                   [&](const Database& database) { load(database); });
        problem_ = remarks.problem;
        notice_ = remarks.notice;
    }
}

std::vector<std::filesystem::path> Shelf::folders() const {
    return {folders_.begin(), folders_.end()};
}

Problem Shelf::add_folder(const std::filesystem::path& folder) {
    const auto [entry, is_new] = folders_.insert(library::real_path(folder));
    const Problem problem = restore_within(folder);
    return is_new ? change(statement("REPLACE INTO folders VALUES (?)", utf8_of(*entry))) : problem;
}

Problem Shelf::remove_folder(const std::filesystem::path& folder) {
    const std::filesystem::path listed = folders_.contains(folder) ? folder : library::real_path(folder);
    folders_.erase(listed);
    return change(statement("DELETE FROM folders WHERE path = ?", utf8_of(listed)));
}

Problem Shelf::set_favourite(const SongEntry& song, bool favourite) {
    if (!favourite) {
        favourites_.erase(song.id());
        return change(statement("DELETE FROM favourites WHERE song = ?", song.id()));
    }
    favourites_.insert(song.id());
    return change([&](const Database& database) {
        database.prepare("REPLACE INTO favourites VALUES (?)").with(song.id()).step();
        note_charts(database, song);
    });
}

Problem Shelf::set_folded_packs(const std::set<std::string>& packs) {
    if (std::exchange(folded_packs_, packs) == packs) {
        return std::nullopt;
    }
    return change([&](const Database& database) {
        database.prepare("DELETE FROM folded_packs").step();
        for (const std::string& pack : packs) {
            database.prepare("INSERT INTO folded_packs VALUES (?)").with(pack).step();
        }
    });
}

Problem Shelf::hide(const std::string& pack, const std::set<std::string>& folders) {
    if (folders.empty()) {
        return std::nullopt;
    }
    hidden_[pack].insert(folders.begin(), folders.end());
    return change([&](const Database& database) {
        for (const std::string& folder : folders) {
            database.prepare("REPLACE INTO hidden_songs VALUES (?, ?)").with(pack, folder).step();
        }
    });
}

Problem Shelf::restore(const std::string& pack) {
    hidden_.erase(pack);
    return change(statement("DELETE FROM hidden_songs WHERE pack = ?", pack));
}

Problem Shelf::restore_within(const std::filesystem::path& folder) {
    const std::string outer = utf8_of(library::real_path(folder));
    const auto is_inside = [&outer](const std::string& inner) { return library::is_within(inner, outer); };
    std::vector<std::string> restored;
    for (auto& [pack, folders] : hidden_) {
        std::ranges::copy_if(folders, std::back_inserter(restored), is_inside);
        std::erase_if(folders, is_inside);
    }
    std::erase_if(hidden_, [](const auto& pack) { return pack.second.empty(); });
    return restored.empty() ? std::nullopt : change([&](const Database& database) {
        for (const std::string& inner : restored) {
            database.prepare("DELETE FROM hidden_songs WHERE folder = ?").with(inner).step();
        }
    });
}

SongTime Shelf::chart_offset(const std::string& chart_hash, SongTime otherwise) const {
    const auto found = chart_offsets_.find(chart_hash);
    return found == chart_offsets_.end() ? otherwise : found->second;
}

Problem Shelf::set_chart_offset(const std::string& chart_hash, SongTime offset) {
    chart_offsets_[chart_hash] = offset;
    return change(statement("REPLACE INTO chart_offsets VALUES (?, ?)", chart_hash, offset.count()));
}

std::filesystem::path Shelf::attached_audio(std::string_view song_id) const {
    const auto found = attached_audio_.find(song_id);
    std::error_code ignored;
    const bool is_there =
        found != attached_audio_.end() && std::filesystem::is_regular_file(found->second, ignored);
    return is_there ? found->second : std::filesystem::path{};
}

Problem Shelf::attach_audio(const SongEntry& song, const std::filesystem::path& file) {
    const std::filesystem::path& real = attached_audio_[song.id()] = library::real_path(file);
    return change([&](const Database& database) {
        database.prepare("REPLACE INTO attached_audio VALUES (?, ?)").with(song.id(), utf8_of(real)).step();
        note_charts(database, song);
    });
}

Problem Shelf::follow(const library::Catalogue& catalogue) {
    library::SongIds missing = favourites_;
    for (const auto& [id, file] : attached_audio_) {
        missing.insert(id);
    }
    std::vector<std::pair<std::string, const SongEntry*>> changed;
    std::string id;
    for (const SongEntry& song : catalogue.songs()) {
        song.write_id(id);
        if (missing.erase(id) > 0 && charts_[id] != hashes_in(song)) {
            changed.emplace_back(id, &song);
        }
    }
    for (const std::string& old_id : missing) {
        if (const SongEntry* song = likeliest(catalogue, old_id, charts_[old_id])) {
            changed.emplace_back(old_id, song);
        }
    }
    return changed.empty() ? std::nullopt : change([&](const Database& database) {
        for (const auto& [old_id, song] : changed) {
            if (old_id != song->id()) {
                move(database, old_id, *song);
            }
            note_charts(database, *song);
        }
    });
}

void Shelf::load(const Database& database) {
    for (Statement row = database.prepare("SELECT path FROM folders"); row.step();) {
        folders_.insert(path_from_utf8(row.bytes(0)));
    }
    for (Statement row = database.prepare("SELECT song FROM favourites"); row.step();) {
        favourites_.insert(row.text(0));
    }
    for (Statement row = database.prepare("SELECT chart_hash, microseconds FROM chart_offsets");
         row.step();) {
        chart_offsets_[row.text(0)] = std::clamp(SongTime(row.integer(1)), -time_limit, time_limit);
    }
    for (Statement row = database.prepare("SELECT pack FROM folded_packs"); row.step();) {
        folded_packs_.insert(row.text(0));
    }
    for (Statement row = database.prepare("SELECT pack, folder FROM hidden_songs"); row.step();) {
        hidden_[row.text(0)].insert(row.text(1));
    }
    for (Statement row = database.prepare("SELECT song, path FROM attached_audio"); row.step();) {
        attached_audio_[row.text(0)] = path_from_utf8(row.bytes(1));
    }
    for (Statement row = database.prepare("SELECT song, chart_hash FROM song_charts"); row.step();) {
        charts_[row.text(0)].insert(row.text(1));
    }
}

Problem Shelf::change(const Work& work) {
    const library::Remarks remarks =
        library::use_database(file_, shelf_schema, "cannot save the library",
                              [&](Database& database) { database.transact([&] { work(database); }); });
    notice_ = remarks.notice ? remarks.notice : notice_;
    return remarks.problem;
}

void Shelf::note_charts(const Database& database, const SongEntry& song) {
    database.prepare("DELETE FROM song_charts WHERE song = ?").with(song.id()).step();
    for (const std::string& hash : charts_[song.id()] = hashes_in(song)) {
        database.prepare("INSERT INTO song_charts VALUES (?, ?)").with(song.id(), hash).step();
    }
}

void Shelf::move(const Database& database, const std::string& old_id, const SongEntry& song) {
    const std::string id = song.id();
    if (favourites_.erase(old_id) > 0) {
        favourites_.insert(id);
    }
    database.prepare("UPDATE OR REPLACE favourites SET song = ? WHERE song = ?").with(id, old_id).step();
    database.prepare("DELETE FROM song_charts WHERE song = ?").with(old_id).step();
    if (!attached_audio_.contains(old_id) || attached_audio_.contains(id)) {
        return;
    }
    std::filesystem::path file = attached_audio(old_id);
    if (file.empty()) {
        // The music may have moved along with the song.
        const std::filesystem::path old_folder =
            path_from_utf8(old_id.substr(0, old_id.rfind('#' + song.title)));
        const std::filesystem::path& old_file = attached_audio_[old_id];
        file = (path_from_utf8(song.folder) / old_file.lexically_relative(old_folder)).lexically_normal();
        std::error_code ignored;
        file = std::filesystem::is_regular_file(file, ignored) ? file : old_file;
    }
    attached_audio_.erase(old_id);
    attached_audio_[id] = file;
    database.prepare("UPDATE OR REPLACE attached_audio SET song = ?, path = ? WHERE song = ?")
        .with(id, utf8_of(file), old_id)
        .step();
}

} // namespace tutti::profile
