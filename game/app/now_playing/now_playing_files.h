#pragma once

#include "game/app/now_playing/now_playing.h"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

namespace tutti::app {

/// Keeps `now-playing.txt` and `now-playing.json` from a thread of its own, so that a slow disk delays
/// nothing. Each is replaced whole: at once when the state or song changes, else a few times a second.
class NowPlayingFiles {
public:
    /// One thing that may have a song to tell of. The files follow whichever reported last, and go idle
    /// when that one is destroyed, on any thread.
    class Feed {
    public:
        explicit Feed(NowPlayingFiles& files) : files_(files) {}
        Feed(const Feed&) = delete;
        Feed& operator=(const Feed&) = delete;
        ~Feed();

        /// Cheap enough for every step of a play.
        void report(const NowPlaying& now);
        /// Keeps what was last reported from going idle with the feed that reported it.
        void take_over();

    private:
        NowPlayingFiles& files_;
    };

    /// `on_problem` hears, on the worker, when writing starts to fail.
    explicit NowPlayingFiles(std::function<void(const std::string&)> on_problem);
    /// Leaves the files saying `stopped`.
    ~NowPlayingFiles();

    /// Empty for nowhere. The files in the folder before are left saying `stopped`.
    void set_folder(std::filesystem::path folder);

private:
    void work();

    std::function<void(const std::string&)> on_problem_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::filesystem::path folder_;
    NowPlaying latest_;
    const Feed* source_ = nullptr;
    /// There is something to write that should not wait.
    bool urgent_ = false;
    bool closing_ = false;
    std::thread worker_;
};

} // namespace tutti::app
