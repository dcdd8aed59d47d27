#pragma once

#include "engine/graphics/image.h"
#include "game/stage/play_setup.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tutti::app {

/// A playlist's song, ready for its title card.
struct PreparedSong {
    /// Why it cannot be played. If this is not empty, the rest is.
    std::string problem;
    stage::PlaySetup setup;
    SongTime length{};
    /// The factor on the music's volume that makes it as loud as the other songs.
    float gain = 1;
    /// Empty if the song has no picture.
    engine::Image jacket;
};

/// Loads one song at a time and measures its loudness, on a thread of its own.
class SongLoader {
public:
    /// Both run on the worker.
    SongLoader(std::function<stage::PlaySetup(std::size_t)> load, std::function<void()> on_ready);

    /// Starts on this song, unless it has already, and forgets any other.
    void want(std::size_t song);
    /// The wanted song, once it is ready. After that none is wanted.
    std::optional<PreparedSong> take();

private:
    void work(const std::stop_token& stop);
    PreparedSong prepare(std::size_t song, const std::stop_token& stop) const;

    std::function<stage::PlaySetup(std::size_t)> load_;
    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<std::size_t> wanted_;
    std::optional<PreparedSong> ready_;
    std::jthread worker_;
};

} // namespace tutti::app
