#pragma once

#include "game/play/judging/column_input.h"

namespace tutti::play {

/// A game's own way to match keys to notes in columns, where the figures of `Rules` cannot say it. Each call
/// happens at `Court::now`.
class Referee {
public:
    virtual ~Referee() = default;

    virtual void press(int lane) = 0;
    /// The last key or finger has left the lane.
    virtual void release(int lane) = 0;
    /// A human's note has reached the line unjudged.
    virtual void cross(Waiting& head) = 0;
    /// It has waited for `Rules::miss_after`, and must be closed.
    virtual void expire(Waiting& head) = 0;

    /// Of the holds in play.
    virtual SongTime next_deadline() const = 0;
    /// Passes the deadlines that are due now.
    virtual void pass() = 0;
    virtual bool empty() const = 0;
    virtual void describe(Snapshot& snapshot) const = 0;
};

/// Leaves the judging of columns to the rules' `Referee`.
class RefereedJudge {
public:
    explicit RefereedJudge(Court& court) : court_(court), referee_(court.rules.make_referee(court)) {}

    void feed(const Input& input, Contact& contact) { feed_columns(court_, input, contact, *this); }
    void press(int lane, bool /*was_down*/) { referee_->press(lane); }
    void lift(int lane) {
        if (!court_.contacts.is_down(lane)) {
            referee_->release(lane);
        }
    }
    void cross(Waiting& head) { referee_->cross(head); }
    void expire(Waiting& head) { referee_->expire(head); }

    Referee& holds() { return *referee_; }
    const Referee& holds() const { return *referee_; }

private:
    Court& court_;
    std::unique_ptr<Referee> referee_;
};

} // namespace tutti::play
