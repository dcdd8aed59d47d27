#include "game/app/fetch_video.h"

#include "charts/formats/reach.h"
#include "engine/base/same_file.h"
#include "engine/base/staged.h"
#include "engine/base/text.h"
#include "engine/media/media_error.h"
#include "engine/media/video_player.h"
#include "engine/platform/run_program.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view download_stem = "video";

/// A download that was killed cannot clear up after itself.
void remove_abandoned(const fs::path& cache) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored)) {
        if (utf8_of(entry.path().extension()).starts_with(".part") &&
            entry.last_write_time(ignored) < long_ago) {
            fs::remove_all(entry.path(), ignored);
        }
    }
}

/// The id becomes part of a file name and of an address.
bool is_video_id(std::string_view id) {
    return !id.empty() && std::ranges::all_of(id, [](char c) {
        const char lower = to_lower(c);
        return is_digit(c) || (lower >= 'a' && lower <= 'z') || c == '-' || c == '_';
    });
}

engine::ProgramResult run_yt_dlp(std::string_view id, const fs::path& folder, const std::stop_token& stop) {
    try {
        // H.264 at up to 1080p decodes fastest, and is all that a background needs.
        return engine::run_program({"yt-dlp", "--no-playlist", "--no-progress", "--format-sort",
                                    "res:1080,vcodec:h264", "--merge-output-format", "mp4", "--paths",
                                    "home:" + utf8_of(folder), "--output",
                                    fmt::format("{}.%(ext)s", download_stem), "--",
                                    fmt::format("https://www.youtube.com/watch?v={}", id)},
                                   stop);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("{}. Install yt-dlp, and see that it is on the PATH", error.what()));
    }
}

/// yt-dlp ends with the reason that it gave up.
std::string last_line_of(std::string_view output) {
    const std::string_view text = trim(output);
    return text.empty() ? "it gave no reason" : printable(text.substr(text.rfind('\n') + 1));
}

std::vector<std::string> warnings_of(std::string_view output) {
    constexpr std::string_view mark = "WARNING: ";
    std::vector<std::string> warnings;
    for (const std::string_view line : split(output, '\n')) {
        if (line.starts_with(mark)) {
            warnings.push_back("yt-dlp: " + printable(trim(line.substr(mark.size()))));
        }
    }
    // Older releases of yt-dlp say nothing of this.
    try {
        engine::run_program({"ffmpeg", "-version"});
    } catch (const std::runtime_error&) {
        warnings.emplace_back("there is no ffmpeg on the PATH, and without it yt-dlp gets 360p at best");
    }
    if (!warnings.empty()) {
        warnings.emplace_back("once that is put right, `tutti fetch --again` replaces the video");
    }
    return warnings;
}

void check_video_opens(const fs::path& file) {
    try {
        const engine::VideoPlayer trial(file);
    } catch (const engine::MediaError&) {
        throw std::runtime_error("what yt-dlp downloaded is not a video that Tutti can play");
    }
}

} // namespace

fs::path cached_video(std::string_view id, const fs::path& cache) {
    return is_video_id(id) ? charts::Reach(cache).media(id, charts::MediaKind::video) : fs::path{};
}

FetchedVideo fetch_video(std::string_view id, const fs::path& cache, const std::stop_token& stop) {
    if (!is_video_id(id)) {
        throw std::runtime_error(fmt::format("'{}' is not a video id", printable(id)));
    }
    const Staged folder(absolute_path(cache) / download_stem);
    std::error_code error;
    const auto check_written = [&] {
        if (error) {
            throw std::runtime_error(fmt::format("cannot write to {}: {}", utf8_of(cache), error.message()));
        }
    };
    fs::create_directories(folder.path(), error);
    check_written();
    remove_abandoned(cache);
    const engine::ProgramResult result = run_yt_dlp(id, folder.path(), stop);
    if (stop.stop_requested()) {
        throw std::runtime_error("the download was stopped");
    }
    if (result.exit_code != 0) {
        throw std::runtime_error(
            fmt::format("yt-dlp could not get video {}: {}", id, last_line_of(result.output)));
    }
    const fs::path download = charts::Reach(folder.path()).media(download_stem, charts::MediaKind::video);
    if (download.empty()) {
        throw std::runtime_error(
            fmt::format("yt-dlp left no finished video: {}", last_line_of(result.output)));
    }
    check_video_opens(download);
    const fs::path older = cached_video(id, cache);
    const fs::path video = cache / (std::string(id) + utf8_of(download.extension()));
    Staged file(video);
    fs::rename(download, file.path());
    error = file.commit();
    check_written();
    if (!older.empty() && older.filename() != video.filename()) {
        fs::remove(older, error);
    }
    return {video, warnings_of(result.output)};
}

} // namespace tutti::app
