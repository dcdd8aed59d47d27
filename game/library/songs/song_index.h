#pragma once

#include "engine/base/music_tags.h"
#include "game/library/songs/catalogue.h"
#include "game/library/songs/scan_progress.h"
#include "game/library/storage/database.h"
#include "game/library/user_folders.h"

#include <stop_token>
#include <utility>

namespace tutti::library {

struct ScanRequest {
    std::vector<std::filesystem::path> roots;
    /// The roots are the whole library: songs under none of them are hidden.
    bool whole_library = false;
    /// Songs in or below these folders are read even if they seem unchanged.
    std::vector<std::filesystem::path> afresh;

    std::stop_token stop;
    /// Both are called on the thread that scans.
    std::function<void(const ScanProgress&)> on_progress = [](const ScanProgress&) {};
    /// If set, gets the whole library once it has changed, and now and then during a long scan.
    std::function<void(Catalogue)> on_change;

    TagReader read_tags = nullptr;
};

/// Of what is under the roots.
struct ScanReport {
    std::size_t songs = 0;
    std::size_t charts = 0;
    /// Songs that were read afresh.
    std::size_t parsed = 0;
    /// Charts for games that Tutti does not play, in a format that it reads.
    std::size_t passed_over = 0;
    /// By path.
    std::vector<SkippedFile> skipped;
};

/// The folders that Tutti fills itself. The first two are real paths, whose names say nothing of their songs.
struct OwnFolders {
    std::string demos;
    std::filesystem::path installed;
    std::filesystem::path indexes;
};

/// What is known of every song folder, so that only what changed is read again. It is a cache: a damaged
/// one is started anew, and one that cannot be written is kept in memory.
class SongIndex {
public:
    /// The songs below `demos` are listed as one pack, and so are those that were installed alone.
    explicit SongIndex(const UserFolders& folders, const std::filesystem::path& demos = {});

    /// Reads on every core. A scan that is stopped keeps what it has read, and drops nothing.
    ScanReport scan(const ScanRequest& request);
    Catalogue load();

    /// Why the index is only in memory; given once.
    Problem take_problem() { return std::exchange(problem_, std::nullopt); }

private:
    /// Runs `work`, and after a failure runs it again on an index that is sound.
    void recovering(const std::function<void(Database&)>& work);

    std::filesystem::path file_;
    std::filesystem::path video_cache_;
    OwnFolders own_;
    std::optional<Database> database_;
    Problem problem_;
};

} // namespace tutti::library
