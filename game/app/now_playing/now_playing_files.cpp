#include "game/app/now_playing/now_playing_files.h"

#include "engine/base/replace_file.h"

#include <utility>

namespace tutti::app {
namespace {

constexpr std::chrono::milliseconds refresh_interval{250};

Problem write_now_playing(const std::filesystem::path& folder, const NowPlaying& now) {
    if (folder.empty()) {
        return std::nullopt;
    }
    constexpr auto relaxed = Durability::relaxed;
    const Problem text = replace_file(folder / "now-playing.txt", now_playing_text(now), relaxed);
    const Problem json = replace_file(folder / "now-playing.json", now_playing_json(now), relaxed);
    return text ? text : json;
}

} // namespace

NowPlayingFiles::NowPlayingFiles(std::function<void(const std::string&)> on_problem)
    : on_problem_(std::move(on_problem)) {}

NowPlayingFiles::~NowPlayingFiles() {
    set_folder({});
    tasks_.run([] {}).take();
}

void NowPlayingFiles::set_folder(std::filesystem::path folder) {
    if (folder != folder_) {
        tasks_.post([before = std::exchange(folder_, std::move(folder))](const std::stop_token&) {
            write_now_playing(before, {.state = NowPlaying::State::stopped});
        });
        write();
    }
}

void NowPlayingFiles::report(const NowPlaying& now) {
    const NowPlaying before = std::exchange(latest_, now);
    const bool moved = now.state == NowPlaying::State::playing
                           ? HostClock::now() - written_at_ >= refresh_interval
                           : now.position != before.position;
    if (!folder_.empty() && (moved || now.state != before.state || now.song != before.song ||
                             now.chart_index != before.chart_index)) {
        write();
    }
}

void NowPlayingFiles::write() {
    written_at_ = HostClock::now();
    writing_ = tasks_.run([this, folder = folder_, now = latest_] {
        const Problem problem = write_now_playing(folder, now);
        if (std::exchange(failing_in_, problem ? folder : "") != folder && problem) {
            on_problem_(*problem);
        }
    });
}

} // namespace tutti::app
