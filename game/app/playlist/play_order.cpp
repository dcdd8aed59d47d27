#include "game/app/playlist/play_order.h"

#include <algorithm>
#include <numeric>

namespace tutti::app {

PlayOrder::PlayOrder(std::size_t songs, Options options)
    : options_(options), random_(options.seed), songs_(songs) {
    std::iota(songs_.begin(), songs_.end(), std::size_t{0});
    add_round();
}

std::optional<PlayOrder::Turn> PlayOrder::upcoming() const {
    return coming_.empty() ? std::nullopt : std::optional(coming_.front());
}

void PlayOrder::advance() {
    constexpr std::size_t most_remembered = 1000;
    if (coming_.empty()) {
        return;
    }
    past_.push_back(coming_.front());
    coming_.pop_front();
    if (past_.size() > most_remembered) {
        past_.pop_front();
    }
    refill();
}

void PlayOrder::go_back() {
    if (!past_.empty()) {
        coming_.push_front(past_.back());
        past_.pop_back();
    }
}

void PlayOrder::drop_upcoming() {
    if (coming_.empty()) {
        return;
    }
    const std::size_t dropped = coming_.front().song;
    const auto is_dropped = [dropped](const Turn& turn) { return turn.song == dropped; };
    std::erase(songs_, dropped);
    std::erase_if(past_, is_dropped);
    std::erase_if(coming_, is_dropped);
    refill();
}

void PlayOrder::add_round() {
    if (options_.shuffle) {
        std::ranges::shuffle(songs_, random_);
        if (!past_.empty() && songs_.front() == past_.back().song) {
            std::swap(songs_.front(), songs_.back());
        }
    }
    for (const std::size_t song : songs_) {
        coming_.push_back({.song = song, .number = coming_.size() + 1, .out_of = songs_.size()});
    }
}

void PlayOrder::refill() {
    if (coming_.empty() && options_.repeat && !songs_.empty()) {
        add_round();
    }
}

} // namespace tutti::app
