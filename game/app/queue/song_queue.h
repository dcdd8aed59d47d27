#pragma once

#include "game/app/now_playing/now_playing.h"
#include "game/library/songs/song_entry.h"
#include "game/stage/play_request.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace tutti::app {

struct QueuedSong {
    library::SongEntry song;
    library::ChartEntry chart;
    /// Without the player's options, which are those of when it is played.
    stage::PlayRequest request;
};

/// The songs that the player has lined up, until Tutti closes.
class SongQueue {
public:
    const std::vector<QueuedSong>& songs() const { return songs_; }
    /// The first of them; null if there is none.
    const std::shared_ptr<const NextSong>& next() const { return next_; }

    void add(QueuedSong song);
    void remove(std::size_t place);
    void swap(std::size_t one, std::size_t other);

private:
    void renew_next();

    std::vector<QueuedSong> songs_;
    std::shared_ptr<const NextSong> next_;
};

} // namespace tutti::app
