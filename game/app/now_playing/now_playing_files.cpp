#include "game/app/now_playing/now_playing_files.h"

#include <utility>

namespace tutti::app {
namespace {

constexpr std::chrono::milliseconds refresh_interval{250};

} // namespace

NowPlayingFiles::NowPlayingFiles(std::function<void(const std::string&)> on_problem)
    : on_problem_(std::move(on_problem)) {}

NowPlayingFiles::~NowPlayingFiles() {
    set_folder({});
    tasks_.run([] {}).take();
}

void NowPlayingFiles::set_folder(std::filesystem::path folder) {
    if (folder == folder_) {
        return;
    }
    folder_ = std::move(folder);
    if (const auto before = std::exchange(files_, nullptr)) {
        tasks_.post(
            [before](const std::stop_token&) { before->write({.state = NowPlaying::State::stopped}); });
    }
    if (!folder_.empty()) {
        files_ = std::make_shared<NowPlayingFolder>(folder_);
        write();
    }
}

void NowPlayingFiles::report(const NowPlaying& now) {
    const NowPlaying before = std::exchange(latest_, now);
    const bool moved = now.state == NowPlaying::State::playing
                           ? HostClock::now() - written_at_ >= refresh_interval
                           : now.position != before.position;
    if (files_ && (moved || now.state != before.state || now.song != before.song ||
                   now.chart_index != before.chart_index || now.next != before.next)) {
        write();
    }
}

void NowPlayingFiles::write() {
    written_at_ = HostClock::now();
    writing_ = tasks_.run([this, folder = folder_, files = files_, now = latest_] {
        const Problem problem = files->write(now);
        if (std::exchange(failing_in_, problem ? folder : "") != folder && problem) {
            on_problem_(*problem);
        }
    });
}

} // namespace tutti::app
