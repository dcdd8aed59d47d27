#pragma once

#include "game/play/judging/heads.h"
#include "game/play/judging/sustains.h"

namespace tutti::play {

/// Judges inputs where lanes are columns: a press or release concerns its own lane and no other.
class ColumnJudge {
public:
    explicit ColumnJudge(Court& court) : court_(court), sustains_(court) {}

    void feed(const Input& input, Contact& contact);
    void press(int lane, bool was_down);
    void lift(int lane);
    /// A human's note has reached the line unjudged.
    void cross(Waiting& head);
    void expire(Waiting& head) { expire_head(court_, head); }

    Sustains& holds() { return sustains_; }
    const Sustains& holds() const { return sustains_; }

private:
    void hit(Waiting& head);
    Waiting* earliest_note(int lane);
    Waiting* nearest_note(int lane);

    Court& court_;
    Sustains sustains_;
};

} // namespace tutti::play
