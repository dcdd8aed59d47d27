#pragma once

#include "charts/beat_grid.h"
#include "charts/formats/format.h"
#include "game/app/practice/loop.h"
#include "game/play/input.h"

#include <vector>

namespace tutti::app {

/// What was tapped in, on the grid.
struct TappedPart {
    /// In time order, in the chart's own lanes.
    std::vector<charts::TypedNote> notes;
    /// Presses that the grid is too coarse to tell from the one before them in their lane.
    int merged = 0;
};

/// Keeps the presses of a part that is played in. It keeps their own times, so that any grid can follow.
class Recorder {
public:
    /// What presses are snapped to.
    struct Grid {
        const charts::Chart& chart;
        charts::GridStep step;
        Loop loop;
    };

    /// The next note starts a new take. Until then the last one stays.
    void begin_round();
    /// `input` is as the judge gets it. A press outside the loop is no note.
    void hear(const play::Input& input, const Grid& grid, bool mirror);
    /// Call it at each step. After a jump back, the next note replaces those from there on. Returns whether a
    /// hold has grown.
    bool follow(SongTime now, double rate);
    /// Ends the holds where they are.
    void let_go() { held_.clear(); }
    void clear();

    TappedPart snapped(const Grid& grid) const;

private:
    struct Press {
        SongTime time{};
        /// Zero for a tap.
        SongTime length{};
        int lane = 0;
    };
    /// A key or a finger that is down.
    struct Held {
        bool is_finger = false;
        int id = 0;
        std::size_t press = 0;
    };

    /// Returns whether it has become longer to the eye.
    bool hold_until(const Held& held, SongTime time, SongTime least_growth);

    std::vector<Press> presses_;
    std::vector<Held> held_;
    SongTime now_{};
    double rate_ = 1;
    bool is_new_round_ = false;
    bool went_back_ = false;
};

} // namespace tutti::app
