#include "game/profile/shelf.h"

#include "engine/base/text.h"
#include "game/library/songs/real_path.h"
#include "game/library/storage/database.h"

namespace tutti::profile {
namespace {

constexpr library::Schema shelf_schema{.version = 1, .tables = R"(
    CREATE TABLE folders (path TEXT PRIMARY KEY);
    CREATE TABLE favourites (song TEXT PRIMARY KEY);
    CREATE TABLE chart_offsets (chart_hash TEXT PRIMARY KEY, microseconds INTEGER NOT NULL);
    CREATE TABLE attached_audio (song TEXT PRIMARY KEY, path TEXT NOT NULL))"};

template <typename... Values>
Problem write_shelf(const std::filesystem::path& file, std::string_view sql, const Values&... values) {
    return library::use_database(
        file, shelf_schema, "cannot save the library",
        [&](const library::Database& database) { database.prepare(sql).with(values...).step(); });
}

} // namespace

Shelf::Shelf(const library::UserFolders& folders) : file_(folders.data / "library.db") {
    problem_ = library::read_database(
        file_, shelf_schema, "cannot read the library", [&](const library::Database& database) {
            for (library::Statement row = database.prepare("SELECT path FROM folders"); row.step();) {
                folders_.insert(path_from_utf8(row.bytes(0)));
            }
            for (library::Statement row = database.prepare("SELECT song FROM favourites"); row.step();) {
                favourites_.insert(row.text(0));
            }
            for (library::Statement row =
                     database.prepare("SELECT chart_hash, microseconds FROM chart_offsets");
                 row.step();) {
                chart_offsets_[row.text(0)] = std::clamp(SongTime(row.integer(1)), -time_limit, time_limit);
            }
            for (library::Statement row = database.prepare("SELECT song, path FROM attached_audio");
                 row.step();) {
                attached_audio_[row.text(0)] = path_from_utf8(row.bytes(1));
            }
        });
}

std::vector<std::filesystem::path> Shelf::folders() const {
    return {folders_.begin(), folders_.end()};
}

Problem Shelf::add_folder(const std::filesystem::path& folder) {
    const auto [entry, is_new] = folders_.insert(library::real_path(folder));
    return is_new ? write_shelf(file_, "REPLACE INTO folders VALUES (?)", utf8_of(*entry)) : std::nullopt;
}

Problem Shelf::remove_folder(const std::filesystem::path& folder) {
    const std::filesystem::path listed = folders_.contains(folder) ? folder : library::real_path(folder);
    folders_.erase(listed);
    return write_shelf(file_, "DELETE FROM folders WHERE path = ?", utf8_of(listed));
}

Problem Shelf::set_favourite(const std::string& song_id, bool favourite) {
    if (favourite) {
        favourites_.insert(song_id);
        return write_shelf(file_, "REPLACE INTO favourites VALUES (?)", song_id);
    }
    Problem problem = write_shelf(file_, "DELETE FROM favourites WHERE song = ?", song_id);
    favourites_.erase(song_id);
    return problem;
}

SongTime Shelf::chart_offset(const std::string& chart_hash) const {
    const auto found = chart_offsets_.find(chart_hash);
    return found == chart_offsets_.end() ? SongTime::zero() : found->second;
}

Problem Shelf::set_chart_offset(const std::string& chart_hash, SongTime offset) {
    chart_offsets_[chart_hash] = offset;
    return write_shelf(file_, "REPLACE INTO chart_offsets VALUES (?, ?)", chart_hash, offset.count());
}

std::filesystem::path Shelf::attached_audio(std::string_view song_id) const {
    const auto found = attached_audio_.find(song_id);
    std::error_code ignored;
    const bool is_there =
        found != attached_audio_.end() && std::filesystem::is_regular_file(found->second, ignored);
    return is_there ? found->second : std::filesystem::path{};
}

Problem Shelf::attach_audio(const std::string& song_id, const std::filesystem::path& file) {
    const std::filesystem::path& real = attached_audio_[song_id] = library::real_path(file);
    return write_shelf(file_, "REPLACE INTO attached_audio VALUES (?, ?)", song_id, utf8_of(real));
}

} // namespace tutti::profile
