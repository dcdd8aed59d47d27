#pragma once

#include "game/play/judging/sustains.h"

namespace tutti::play {

/// Judges inputs where lanes are columns: a press or release concerns its own lane and no other.
class ColumnJudge {
public:
    explicit ColumnJudge(Court& court) : court_(court), sustains_(court) {}

    void feed(const Input& input, Contact& contact);
    /// A human's note has reached the line unjudged.
    void cross(Waiting& head);

    Sustains& holds() { return sustains_; }
    const Sustains& holds() const { return sustains_; }

private:
    void press(int lane, bool was_down);
    void land(Contact& finger, TouchPoint point);
    void lift(Contact& contact);
    void hit(Waiting& head);
    Waiting* earliest_note(int lane);
    Waiting* nearest_note(int lane);

    Court& court_;
    Sustains sustains_;
};

} // namespace tutti::play
