#pragma once

#include "engine/base/host_clock.h"
#include "engine/base/task_queue.h"
#include "game/app/now_playing/now_playing_folder.h"

#include <chrono>
#include <filesystem>
#include <functional>

namespace tutti::app {

/// Keeps a `NowPlayingFolder` in the background, so that a slow disk delays nothing. It is written at once
/// when the state or a song changes, else a few times a second.
class NowPlayingFiles {
public:
    /// `on_problem` hears, on the worker, when writing starts to fail.
    explicit NowPlayingFiles(std::function<void(const std::string&)> on_problem);
    /// Leaves the files saying `stopped`.
    ~NowPlayingFiles();

    /// Empty for nowhere. The files in the folder before are left saying `stopped`.
    void set_folder(std::filesystem::path folder);
    /// Cheap enough for every step of a play.
    void report(const NowPlaying& now);

private:
    void write();

    std::function<void(const std::string&)> on_problem_;
    std::filesystem::path folder_;
    /// Null for nowhere. Only the tasks use what it points to.
    std::shared_ptr<NowPlayingFolder> files_;
    NowPlaying latest_;
    HostTime written_at_;
    /// The tasks' own: where writing last failed, if the last write did.
    std::filesystem::path failing_in_;
    Task<void> writing_;
    TaskQueue tasks_;
};

} // namespace tutti::app
