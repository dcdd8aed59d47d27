#pragma once

#include "engine/base/problem.h"
#include "game/library/songs/catalogue.h"
#include "game/library/user_folders.h"

namespace tutti::profile {

/// What the player has said about their songs. Unlike the index it cannot be made again, so it has a
/// file of its own. Reads come from memory. A change that cannot be saved still holds for this session.
class Shelf {
public:
    explicit Shelf(const library::UserFolders& folders);

    /// Why what was saved could not be read.
    const Problem& problem() const { return problem_; }

    /// Absolute, with no links in them.
    std::vector<std::filesystem::path> folders() const;
    [[nodiscard]] Problem add_folder(const std::filesystem::path& folder);
    [[nodiscard]] Problem remove_folder(const std::filesystem::path& folder);

    const library::SongIds& favourites() const { return favourites_; }
    [[nodiscard]] Problem set_favourite(const std::string& song_id, bool favourite);

    /// Song time by which the notes of the chart with this hash come later.
    SongTime chart_offset(const std::string& chart_hash) const;
    [[nodiscard]] Problem set_chart_offset(const std::string& chart_hash, SongTime offset);

    /// Music for a song that has none, to be used as `--audio` is; empty if there is none, or it is gone.
    std::filesystem::path attached_audio(std::string_view song_id) const;
    /// Without asking the disk whether it is still there.
    bool has_attached_audio(std::string_view song_id) const { return attached_audio_.contains(song_id); }
    [[nodiscard]] Problem attach_audio(const std::string& song_id, const std::filesystem::path& file);

private:
    std::filesystem::path file_;
    Problem problem_;
    std::set<std::filesystem::path> folders_;
    library::SongIds favourites_;
    std::map<std::string, SongTime> chart_offsets_;
    std::map<std::string, std::filesystem::path, std::less<>> attached_audio_;
};

} // namespace tutti::profile
