#include "game/app/queue/song_queue.h"

#include <utility>

namespace tutti::app {

void SongQueue::add(QueuedSong song) {
    songs_.push_back(std::move(song));
    renew_next();
}

void SongQueue::remove(std::size_t place) {
    songs_.erase(songs_.begin() + static_cast<std::ptrdiff_t>(place));
    renew_next();
}

void SongQueue::swap(std::size_t one, std::size_t other) {
    std::swap(songs_.at(one), songs_.at(other));
    renew_next();
}

void SongQueue::renew_next() {
    next_.reset();
    if (!songs_.empty()) {
        const QueuedSong& first = songs_.front();
        next_ = std::make_shared<const NextSong>(
            NextSong{first.song.title, first.song.artist, first.chart.difficulty, first.chart.level});
    }
}

} // namespace tutti::app
