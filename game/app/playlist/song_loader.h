#pragma once

#include "engine/base/task_queue.h"
#include "engine/graphics/image.h"
#include "game/stage/play_setup.h"

#include <functional>
#include <optional>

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

/// Loads one song at a time and measures its loudness, in the background.
class SongLoader {
public:
    /// Both run on the worker.
    SongLoader(std::function<stage::PlaySetup(std::size_t)> load, std::function<void()> on_ready);

    /// Starts on this song, unless it has already, and forgets any other.
    void want(std::size_t song);
    /// The wanted song, once it is ready. After that none is wanted.
    std::optional<PreparedSong> take();

private:
    PreparedSong prepare(std::size_t song, const std::stop_token& stop) const;

    std::function<stage::PlaySetup(std::size_t)> load_;
    std::size_t wanted_ = 0;
    Task<PreparedSong> preparing_;
    TaskQueue tasks_;
};

} // namespace tutti::app
