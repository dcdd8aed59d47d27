#include "engine/base/text.h"
#include "game/app/fetch_video.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/library/user_folders.h"

#include <fmt/format.h>

#include <set>

namespace tutti::cli {

int run_fetch(const FetchOptions& options) {
    const charts::Song song = open_song(options.path);
    std::set<std::string> ids;
    for (const charts::Chart& chart : song.charts) {
        if (!chart.video_id.empty()) {
            ids.insert(chart.video_id);
        }
    }
    if (ids.empty()) {
        throw std::runtime_error(
            fmt::format("{} names no video: it has no v= setting", utf8_of(options.path)));
    }
    const std::filesystem::path cache = library::user_folders().videos();
    for (const std::string& id : ids) {
        app::FetchedVideo video{app::cached_video(id, cache)};
        if (video.file.empty() || options.again) {
            fmt::print(stderr, "Downloading video {} with yt-dlp...\n", printable(id));
            video = app::fetch_video(id, cache);
        }
        for (const std::string& warning : video.warnings) {
            print_warning(warning);
        }
        fmt::print("{}\n", utf8_of(video.file));
    }
    return exit_done;
}

} // namespace tutti::cli
