#include "game/library/songs/song_index.h"

#include "charts/formats/listing.h"
#include "charts/formats/unread_files.h"
#include "engine/base/task_queue.h"
#include "engine/base/text.h"
#include "game/library/songs/entry_bytes.h"
#include "game/library/songs/folder_reader.h"
#include "game/library/songs/folder_stamp.h"
#include "game/library/songs/real_path.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <iterator>
#include <mutex>
#include <span>
#include <thread>
#include <unordered_map>
#include <unordered_set>

namespace tutti::library {
namespace {

/// Raise the version when an entry changes, or a reader would now make something else of the same file.
/// The songs have a table of their own so that a scan need not page through them.
constexpr Schema index_schema{.version = 8,
                              .tables = R"(
    CREATE TABLE folders (path TEXT PRIMARY KEY, stamp INTEGER, song_count INTEGER, chart_count INTEGER,
                          skipped BLOB, outside BLOB, away_since REAL);
    CREATE TABLE songs (folder TEXT PRIMARY KEY, entries BLOB))",
                              .durability = Durability::relaxed};

constexpr std::size_t folders_in_batch = 128;
/// A damaged index may give any number.
constexpr std::int64_t most_songs_reserved = 200'000;
/// Each may hold a very large chart in memory.
constexpr unsigned most_readers = 8;

/// A row of `folders`.
struct FolderRow {
    std::uint64_t stamp = 0;
    std::size_t songs = 0;
    std::size_t charts = 0;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> outside;
    bool is_away = false;
};

/// A folder that cannot be read has a row apart, so that what was known of it is kept for its return.
std::string row_name(const charts::SongFolder& folder) {
    return utf8_of(folder.error ? folder.path / "" : folder.path);
}

struct ChangedFolder {
    charts::SongFolder listing;
    /// Taken before reading, so that a save in between shows as a change next time.
    std::uint64_t stamp = 0;
    std::vector<SkippedFile> skipped_by_name;
    std::optional<FolderContents> contents;
};

Catalogue catalogue_in(const Database& database, const OwnFolders& own) {
    std::vector<SongEntry> songs;
    std::vector<SkippedFile> skipped;
    if (Statement total = database.prepare("SELECT total(song_count) FROM folders"); total.step()) {
        songs.reserve(
            static_cast<std::size_t>(std::clamp<std::int64_t>(total.integer(0), 0, most_songs_reserved)));
    }
    Statement row = database.prepare("SELECT entries FROM songs WHERE folder NOT IN "
                                     "(SELECT path FROM folders WHERE away_since NOT NULL) ORDER BY folder");
    while (row.step()) {
        unpack_list(row.bytes(0), songs);
    }
    Statement skips = database.prepare(
        "SELECT skipped FROM folders WHERE away_since IS NULL AND skipped != ? ORDER BY +path");
    for (skips.with(Blob{pack_list(skipped)}); skips.step();) {
        unpack_list(skips.bytes(0), skipped);
    }
    const std::string installed = utf8_of(own.installed);
    std::erase_if(skipped, std::mem_fn(&SkippedFile::is_passed_over));
    for (SongEntry& song : songs) {
        if (is_within(song.folder, own.demos)) {
            song.pack = "Demos";
        } else if (is_within(song.folder, installed)) {
            const std::filesystem::path folder = path_from_utf8(song.folder);
            const bool is_alone =
                folder.parent_path() == own.installed && song.pack != utf8_of(folder.filename());
            song.pack = is_alone ? "Singles" : song.pack;
        }
    }
    return Catalogue(std::move(songs), std::move(skipped));
}

/// Leaves a walk that is asked to stop.
struct WalkStopped {};

class Scan {
public:
    Scan(Database& database, const ScanRequest& request, const std::filesystem::path& video_cache,
         const OwnFolders& own)
        : database_(database), request_(request), video_cache_(video_cache), own_(own),
          roots_(real_paths(request.roots)), afresh_(real_paths(request.afresh)) {}

    ScanReport run() {
        load_rows();
        try {
            for (const std::string& root : roots_) {
                charts::walk_song_folders(path_from_utf8(root),
                                          [this](charts::SongFolder folder) { compare(std::move(folder)); });
            }
        } catch (const WalkStopped&) {
            return report_;
        }
        note_absences();
        progress_.to_read = changed_.size();
        for (std::span<ChangedFolder> rest = changed_; !rest.empty() && !request_.stop.stop_requested();) {
            const std::span<ChangedFolder> batch = rest.first(std::min(rest.size(), folders_in_batch));
            read(batch);
            store(batch);
            rest = rest.subspan(batch.size());
            // Each catalogue costs as much as all before it, so they come ever more rarely.
            if (progress_.read >= 2 * read_at_last_news_ + folders_in_batch) {
                give_news();
            }
        }
        give_news();
        std::ranges::sort(report_.skipped, {}, &SkippedFile::path);
        return report_;
    }

private:
    static std::vector<std::string> real_paths(const std::vector<std::filesystem::path>& paths) {
        std::vector<std::string> real(paths.size());
        std::ranges::transform(paths, real.begin(),
                               [](const auto& path) { return utf8_of(real_path(path)); });
        // A folder comes before those inside it, which may be its parts.
        std::ranges::sort(real);
        return real;
    }

    static bool is_within_any(std::string_view path, const std::vector<std::string>& folders) {
        return std::ranges::any_of(folders,
                                   [&](const std::string& folder) { return is_within(path, folder); });
    }

    void load_rows() {
        Statement select = database_.prepare(
            "SELECT path, stamp, song_count, chart_count, skipped, outside, away_since FROM folders");
        while (select.step()) {
            FolderRow& row = rows_[select.text(0)];
            row = {static_cast<std::uint64_t>(select.integer(1)), static_cast<std::size_t>(select.integer(2)),
                   static_cast<std::size_t>(select.integer(3))};
            unpack_list(select.bytes(4), row.skipped);
            unpack_list(select.bytes(5), row.outside);
            row.is_away = !select.is_null(6);
        }
    }

    void compare(charts::SongFolder folder) {
        if (request_.stop.stop_requested()) {
            throw WalkStopped();
        }
        request_.on_progress(progress_);
        std::vector<SkippedFile> skipped = charts::skipped_by_name(folder);
        if ((skipped.empty() && !may_hold_charts(folder)) || parts_.contains(utf8_of(folder.path))) {
            return;
        }
        const auto [path, is_new] = seen_.insert(row_name(folder));
        if (!is_new) {
            return;
        }
        std::ranges::transform(folder.parts, std::inserter(parts_, parts_.end()), utf8_of);
        const std::uint64_t stamp = stamp_of(folder) + std::hash<std::string>{}(pack_list(skipped));
        const auto row = rows_.find(*path);
        if (row != rows_.end() && row->second.stamp == stamp + stamp_of(row->second.outside) &&
            !is_within_any(*path, afresh_)) {
            count(row->second);
        } else {
            changed_.push_back({std::move(folder), stamp, std::move(skipped)});
        }
        ++progress_.found;
    }

    void count(const FolderRow& row) {
        report_.songs += row.songs;
        report_.charts += row.charts;
        for (const SkippedFile& file : row.skipped) {
            if (file.is_passed_over) {
                ++report_.passed_over;
            } else {
                report_.skipped.push_back(file);
            }
        }
    }

    /// A folder that is gone may be on a drive that is away, so its songs are hidden, and kept for a year.
    void note_absences() {
        std::erase_if(rows_, [&](const auto& row) {
            return seen_.contains(row.first) != row.second.is_away ||
                   !(request_.whole_library || is_within_any(row.first, roots_));
        });
        if (rows_.empty()) {
            return;
        }
        database_.transact([&] {
            Statement mark =
                database_.prepare("UPDATE folders SET away_since = iif(?, julianday(), NULL) WHERE path = ?");
            for (const auto& [path, row] : rows_) {
                mark.with(!row.is_away, path).step();
            }
            database_.prepare("DELETE FROM folders WHERE away_since < julianday() - 365").step();
            database_.prepare("DELETE FROM songs WHERE folder NOT IN (SELECT path FROM folders)").step();
        });
        has_news_ = true;
    }

    /// This thread reports progress before each of its files, and while it waits for the helpers: a report
    /// may throw, and that stops them too.
    void read(std::span<ChangedFolder> batch) {
        std::mutex mutex;
        std::condition_variable folder_done;
        std::size_t taken = 0;
        std::size_t done = 0;
        const auto read_rest = [&](const ScanContext& context) {
            for (std::unique_lock lock(mutex); taken < batch.size(); folder_done.notify_one()) {
                ChangedFolder& folder = batch[taken++];
                lock.unlock();
                folder.contents = read_folder(folder.listing, video_cache_, context);
                ++folders_read_;
                lock.lock();
                ++done;
            }
        };
        const unsigned helper_count = std::clamp(std::thread::hardware_concurrency(), 1U, most_readers) - 1;
        TaskQueue helpers({}, helper_count);
        for (unsigned helper = 0; helper < helper_count; ++helper) {
            helpers.post([&](const std::stop_token& stop) {
                read_rest({listings_,
                           [&] { return !stop.stop_requested() && !request_.stop.stop_requested(); },
                           request_.read_tags, own_.indexes});
            });
        }
        read_rest({listings_,
                   [&] {
                       report_folders_read();
                       return !request_.stop.stop_requested();
                   },
                   request_.read_tags, own_.indexes});
        for (bool is_done = false; !is_done; report_folders_read()) {
            std::unique_lock lock(mutex);
            is_done =
                folder_done.wait_for(lock, std::chrono::milliseconds(20), [&] { return done == taken; });
        }
    }

    void give_news() {
        if (std::exchange(has_news_, false) && request_.on_change) {
            request_.on_change(catalogue_in(database_, own_));
        }
        read_at_last_news_ = progress_.read;
    }

    void report_folders_read() {
        progress_.read = folders_read_;
        request_.on_progress(progress_);
    }

    void store(std::span<ChangedFolder> batch) {
        database_.transact([&] {
            Statement put_folder = database_.prepare("REPLACE INTO folders VALUES (?, ?, ?, ?, ?, ?, NULL)");
            Statement put_songs = database_.prepare("REPLACE INTO songs VALUES (?, ?)");
            for (ChangedFolder& slot : batch) {
                ChangedFolder folder = std::move(slot);
                if (!folder.contents || folder.contents->was_stopped) {
                    continue;
                }
                auto& [songs, skipped, outside, was_stopped] = *folder.contents;
                std::ranges::move(folder.skipped_by_name, std::back_inserter(skipped));
                std::ranges::sort(skipped, {}, &SkippedFile::path);
                FolderRow row{
                    .stamp = folder.stamp + stamp_of(outside), .songs = songs.size(), .skipped = skipped};
                for (const SongEntry& song : songs) {
                    row.charts += song.charts.size();
                }
                const std::string path = row_name(folder.listing);
                put_folder
                    .with(path, row.stamp, row.songs, row.charts, Blob{pack_list(skipped)},
                          Blob{pack_list(outside)})
                    .step();
                put_songs.with(path, Blob{pack_list(songs)}).step();
                count(row);
                report_.parsed += row.songs;
            }
        });
        has_news_ = true;
    }

    Database& database_;
    const ScanRequest& request_;
    const std::filesystem::path& video_cache_;
    const OwnFolders& own_;
    std::vector<std::string> roots_;
    std::vector<std::string> afresh_;

    std::unordered_map<std::string, FolderRow> rows_;
    std::unordered_set<std::string> seen_;
    /// Folders that are read along with the one above, even if they are roots.
    std::unordered_set<std::string> parts_;
    std::vector<ChangedFolder> changed_;
    std::shared_ptr<charts::Listings> listings_ = std::make_shared<charts::Listings>();
    std::atomic<std::size_t> folders_read_ = 0;
    bool has_news_ = false;
    std::size_t read_at_last_news_ = 0;
    ScanProgress progress_;
    ScanReport report_;
};

} // namespace

SongIndex::SongIndex(const UserFolders& folders, const std::filesystem::path& demos)
    : file_(folders.cache / "songs.db"),
      video_cache_(real_path(folders.videos())), own_{demos.empty() ? "" : utf8_of(real_path(demos)),
                                                      real_path(folders.songs()), folders.indexes()} {}

ScanReport SongIndex::scan(const ScanRequest& request) {
    ScanReport report;
    recovering([&](Database& database) { report = Scan(database, request, video_cache_, own_).run(); });
    return report;
}

Catalogue SongIndex::load() {
    Catalogue catalogue;
    recovering([&](const Database& database) { catalogue = catalogue_in(database, own_); });
    return catalogue;
}

void SongIndex::recovering(const std::function<void(Database&)>& work) {
    for (bool may_start_anew = true;; may_start_anew = false) {
        try {
            work(database_ ? *database_ : database_.emplace(file_, index_schema));
            return;
        } catch (const DatabaseError& error) {
            database_.reset();
            if (file_.empty()) {
                throw;
            }
            std::error_code ignored;
            if (!(error.cause != DatabaseError::Cause::outside && may_start_anew &&
                  std::filesystem::remove(file_, ignored))) {
                problem_ = "cannot save the song index, so songs will be read again next time: " +
                           std::string(error.what());
                file_.clear();
            }
        }
    }
}

} // namespace tutti::library
