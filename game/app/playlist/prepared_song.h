#pragma once

#include "game/stage/play_setup.h"

#include <functional>
#include <stop_token>

namespace tutti::app {

/// A playlist's song, ready for its title card.
struct PreparedSong {
    /// Why it cannot be played. If this is not empty, the rest is.
    std::string problem;
    stage::PlaySetup setup;
    SongTime length{};
    /// The factor on the music's volume that makes it as loud as the other songs.
    float gain = 1;
};

/// Loads a song and measures its loudness, which takes a while.
PreparedSong prepare_song(const std::function<stage::PlaySetup()>& load, const std::stop_token& stop = {});

} // namespace tutti::app
