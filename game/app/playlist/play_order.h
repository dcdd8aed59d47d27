#pragma once

#include <deque>
#include <optional>
#include <random>
#include <vector>

namespace tutti::app {

/// Which song of a playlist comes next. A round has each song once.
class PlayOrder {
public:
    struct Options {
        /// Each round afresh, and never the same song twice in a row.
        bool shuffle = false;
        bool repeat = false;
        unsigned seed = 0;
    };
    struct Turn {
        std::size_t song = 0;
        /// Its place in its round, from 1, and the length of that round.
        std::size_t number = 0;
        std::size_t out_of = 0;
    };

    PlayOrder(std::size_t songs, Options options);

    /// Nothing at the end of the list.
    std::optional<Turn> upcoming() const;
    void advance();
    /// Makes the turn before the upcoming one again, if there was one.
    void go_back();
    /// Leaves the upcoming song out for good.
    void drop_upcoming();
    bool all_dropped() const { return songs_.empty(); }

private:
    void add_round();
    void refill();

    Options options_;
    std::mt19937 random_;
    std::vector<std::size_t> songs_;
    std::deque<Turn> past_;
    std::deque<Turn> coming_;
};

} // namespace tutti::app
