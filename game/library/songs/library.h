#pragma once

#include "engine/base/music_tags.h"
#include "game/library/songs/catalogue.h"
#include "game/library/songs/folder_list.h"
#include "game/library/songs/pack_removal.h"
#include "game/library/songs/scan_progress.h"
#include "game/library/user_folders.h"

namespace tutti::library {

/// The player's songs, for song select. Reading and scanning happen on threads of its own; its functions
/// are for one thread, and none throws.
class Library {
public:
    /// Returns at once. The catalogue of the last session arrives first, then what a `rescan` changes.
    /// `built_in` folders are scanned along with the player's, but not remembered; so are the `demos`,
    /// which make one pack. The list must outlive it.
    Library(const UserFolders& folders, FolderList& added, std::vector<std::filesystem::path> built_in = {},
            const std::filesystem::path& demos = {}, TagReader read_tags = nullptr);
    ~Library();

    /// The latest; null for the moment that the first takes to load. Compare pointers to notice a new one.
    std::shared_ptr<const Catalogue> catalogue() const;
    /// Nothing when no scan is running.
    std::optional<ScanProgress> progress() const;
    /// What the player should be told since the last call: failures, and packs that were installed.
    std::vector<std::string> take_messages();
    /// The folder of the latest pack that was installed since the last call; else empty.
    std::filesystem::path take_installed();

    /// Takes whatever was dropped on the window, and scans: a folder joins the library, as does a chart
    /// file's folder, and a pack is unpacked into `UserFolders::songs`.
    void add(const std::filesystem::path& path);
    /// Unpacks a pack, or copies a folder, into `UserFolders::songs`, and scans.
    void install(const std::filesystem::path& pack);
    void remove_folder(const std::filesystem::path& folder);
    /// Deletes its files, and scans.
    void remove(PackRemoval removal);
    /// Looks for changes. Songs in or below `afresh` are read again whether or not they seem changed.
    void rescan(const std::filesystem::path& afresh = {});
    /// What was read so far is kept.
    void cancel_scan();

    std::vector<std::filesystem::path> folders() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::library
