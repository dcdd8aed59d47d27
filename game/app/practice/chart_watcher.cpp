#include "game/app/practice/chart_watcher.h"

#include "charts/formats/media_kind.h"
#include "charts/mod/mod_folders.h"
#include "charts/mod/stage/stage.h"
#include "charts/revisions.h"
#include "charts/song_folder.h"

#include <algorithm>
#include <utility>

namespace tutti::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto poll_period = 15ms;
/// Longer than a tick of the file system's clock, so that a second write cannot get the first one's stamp.
constexpr auto settling_time = 5ms;
/// Halfway through a save a file is empty or missing. That is believed only after this long.
constexpr auto doubt_of_errors = 40ms;

fs::path folder_of(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? path : path.parent_path();
}

} // namespace

ChartWatcher::ChartWatcher(fs::path path, std::function<Reading()> read, std::function<void(Reading)> deliver)
    : path_(std::move(path)), read_(std::move(read)), deliver_(std::move(deliver)),
      folder_(folder_of(path_)) {
    if (path_ != folder_) {
        stamps_[path_] = {};
    }
    look();
    accept(read_());
    watch(false);
}

void ChartWatcher::watch(bool saved) {
    tasks_.post(
        [this, saved](const std::stop_token&) {
            const bool changed = look();
            saved && !changed ? read_saved() : watch(changed);
        },
        {.delay = saved ? settling_time : poll_period});
}

void ChartWatcher::read_saved() {
    Reading reading = read_();
    const bool doubtful = !reading.setup || reading.setup->chart().notes->summary().count == 0;
    tasks_.post(
        [this, reading = std::move(reading)](const std::stop_token&) mutable {
            const bool changed = look();
            if (!changed) {
                accept(std::move(reading));
            }
            watch(changed);
        },
        {.delay = doubtful ? doubt_of_errors : 0ms});
}

bool ChartWatcher::look() {
    bool saved = look_for_new_files();
    for (auto& [file, stamp] : stamps_) {
        const FileStamp now = file_stamp(file);
        saved |= std::exchange(stamp, now) != now;
    }
    return saved;
}

bool ChartWatcher::look_for_new_files() {
    const FileStamp now = file_stamp(folder_.empty() ? "." : folder_);
    if (std::exchange(folder_stamp_, now) == now) {
        return false;
    }
    // An editor's swap files and backups come and go here too, and mean nothing.
    const charts::SongFolder listing = charts::list_song_folder(folder_);
    const std::size_t known = stamps_.size();
    for (const fs::path& file : listing.files) {
        const bool is_chart = path_ == folder_ && std::ranges::count(listing.chart_files, file) > 0;
        if (is_chart || charts::media_kind(file) == charts::MediaKind::audio) {
            stamps_.try_emplace(file);
        }
    }
    return stamps_.size() > known;
}

void ChartWatcher::accept(Reading reading) {
    const auto follow = [this](const fs::path& file) {
        if (file != folder_ && !stamps_.contains(file)) {
            stamps_[file] = file_stamp(file);
        }
    };
    for (const charts::Diagnostic& diagnostic : reading.diagnostics) {
        follow(diagnostic.file);
    }
    if (reading.setup) {
        std::ranges::for_each(reading.setup->chart().files, follow);
        if (const charts::Cast& cast = reading.setup->chart().cast; !cast.characters.empty()) {
            const charts::mod::ModFolders folders(reading.setup->song->folder, cast.base_game);
            std::ranges::for_each(charts::mod::stage_files(cast, folders), follow);
        }
        if (last_good_) {
            reading.edit = charts::first_difference(last_good_->chart(), reading.setup->chart());
        }
        last_good_ = reading.setup;
    }
    deliver_(std::move(reading));
}

} // namespace tutti::app
