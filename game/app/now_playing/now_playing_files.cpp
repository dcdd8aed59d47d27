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

NowPlayingFiles::Feed::~Feed() {
    const std::scoped_lock lock(files_.mutex_);
    if (files_.source_ == this) {
        files_.source_ = nullptr;
        files_.latest_ = {};
        files_.urgent_ = true;
        files_.changed_.notify_one();
    }
}

void NowPlayingFiles::Feed::report(const NowPlaying& now) {
    const std::scoped_lock lock(files_.mutex_);
    const NowPlaying& before = files_.latest_;
    if (now.state != before.state || now.song != before.song || now.chart_index != before.chart_index ||
        (now.state != NowPlaying::State::playing && now.position != before.position)) {
        files_.urgent_ = true;
        files_.changed_.notify_one();
    }
    files_.source_ = this;
    files_.latest_ = now;
}

void NowPlayingFiles::Feed::take_over() {
    const std::scoped_lock lock(files_.mutex_);
    files_.source_ = this;
}

NowPlayingFiles::NowPlayingFiles(std::function<void(const std::string&)> on_problem)
    : on_problem_(std::move(on_problem)) {}

NowPlayingFiles::~NowPlayingFiles() {
    {
        const std::scoped_lock lock(mutex_);
        folder_.clear();
        closing_ = true;
        urgent_ = true;
    }
    changed_.notify_one();
    if (worker_.joinable()) {
        worker_.join();
    }
}

void NowPlayingFiles::set_folder(std::filesystem::path folder) {
    const std::scoped_lock lock(mutex_);
    if (folder == folder_) {
        return;
    }
    folder_ = std::move(folder);
    urgent_ = true;
    changed_.notify_one();
    if (!worker_.joinable()) {
        worker_ = std::thread([this] { work(); });
    }
}

void NowPlayingFiles::work() {
    std::filesystem::path written;
    bool failing = false;
    for (bool closing = false; !closing;) {
        std::unique_lock lock(mutex_);
        const auto is_urgent = [this] { return urgent_; };
        if (latest_.state == NowPlaying::State::playing && !folder_.empty()) {
            changed_.wait_for(lock, refresh_interval, is_urgent);
        } else {
            changed_.wait(lock, is_urgent);
        }
        urgent_ = false;
        closing = closing_;
        const NowPlaying now = latest_;
        const std::filesystem::path before = std::exchange(written, folder_);
        lock.unlock();

        if (before != written) {
            write_now_playing(before, {.state = NowPlaying::State::stopped});
            failing = false;
        }
        const Problem problem = write_now_playing(written, now);
        if (!std::exchange(failing, problem.has_value()) && problem) {
            on_problem_(*problem);
        }
    }
}

} // namespace tutti::app
