#pragma once

#include "engine/base/problem.h"
#include "game/library/songs/catalogue.h"
#include "game/library/songs/folder_list.h"
#include "game/library/storage/user_database.h"
#include "game/library/user_folders.h"

#include <functional>
#include <utility>

namespace tutti::profile {

inline constexpr std::string_view shelf_file = "library.db";
extern const library::Schema shelf_schema;

/// What the player has said about their songs. Unlike the index it cannot be made again, so it has a
/// file of its own. Reads come from memory. A change that cannot be saved still holds for this session.
class Shelf final : public library::FolderList {
public:
    explicit Shelf(const library::UserFolders& folders);

    /// Takes in what has been added to the file since it was read.
    void reload();

    /// Why what was saved could not be read.
    const Problem& problem() const { return problem_; }
    /// That the file was damaged, and has been made again; given once.
    std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

    std::vector<std::filesystem::path> folders() const override;
    [[nodiscard]] Problem add_folder(const std::filesystem::path& folder) override;
    [[nodiscard]] Problem remove_folder(const std::filesystem::path& folder) override;

    const library::SongIds& favourites() const { return favourites_; }
    [[nodiscard]] Problem set_favourite(const library::SongEntry& song, bool favourite);

    const std::set<std::string>& folded_packs() const { return folded_packs_; }
    [[nodiscard]] Problem set_folded_packs(const std::set<std::string>& packs);

    const library::HiddenSongs& hidden() const { return hidden_; }
    /// Takes a pack's songs in these folders off the list.
    [[nodiscard]] Problem hide(const std::string& pack, const std::set<std::string>& folders);
    [[nodiscard]] Problem restore(const std::string& pack);
    /// Puts back the songs in or below a folder, as adding the folder does.
    [[nodiscard]] Problem restore_within(const std::filesystem::path& folder);

    /// Song time by which the notes of the chart with this hash come later.
    SongTime chart_offset(const std::string& chart_hash, SongTime otherwise = {}) const;
    [[nodiscard]] Problem set_chart_offset(const std::string& chart_hash, SongTime offset);

    /// Music for a song that has none, to be used as `--audio` is; empty if there is none, or it is gone.
    std::filesystem::path attached_audio(std::string_view song_id) const;
    /// Without asking the disk whether it is still there.
    bool has_attached_audio(std::string_view song_id) const { return attached_audio_.contains(song_id); }
    [[nodiscard]] Problem attach_audio(const library::SongEntry& song, const std::filesystem::path& file);

    /// Moves the favourites and music of songs that are gone to where a whole catalogue has them now.
    [[nodiscard]] Problem follow(const library::Catalogue& catalogue);

private:
    using Work = std::function<void(const library::Database&)>;

    void load(const library::Database& database);
    Problem change(const Work& work);
    void note_charts(const library::Database& database, const library::SongEntry& song);
    void move(const library::Database& database, const std::string& old_id, const library::SongEntry& song);

    std::filesystem::path file_;
    Problem problem_;
    std::optional<std::string> notice_;
    std::set<std::filesystem::path> folders_;
    library::SongIds favourites_;
    std::set<std::string> folded_packs_;
    library::HiddenSongs hidden_;
    std::map<std::string, SongTime> chart_offsets_;
    std::map<std::string, std::filesystem::path, std::less<>> attached_audio_;
    /// By song: the hashes of its charts, by which it is known in another place.
    std::map<std::string, std::set<std::string>> charts_;
};

} // namespace tutti::profile
