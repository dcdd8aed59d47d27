#pragma once

#include "game/play/judging/court.h"

namespace tutti::play {

/// Judges holds and rolls that stay in their column, and pump's checkpoints.
class Sustains {
public:
    explicit Sustains(Court& court);

    /// `stepped_on` is whether its head has been hit.
    void begin(const Waiting& head, bool stepped_on);
    /// A press in the lane fills the life of its holds and rolls.
    void press(int lane, bool was_down) {
        // Without rolls, another press of a lane that is down changes nothing, however many holds it has.
        if (count_ > 0 && (!was_down || rules_.roll_drain > SongTime{})) {
            refill(lane);
        }
    }
    /// The last key or finger has left the lane.
    void release(int lane);

    SongTime next_deadline() const { return next_deadline_; }
    /// Passes the deadlines that are due now.
    void pass();
    bool empty() const { return count_ == 0; }
    void describe(Snapshot& snapshot) const;

private:
    struct Sustain {
        charts::Note note;
        charts::NoteIndex index = 0;
        /// When its life runs out if nothing changes.
        SongTime empty_at = forever;
        /// When it is decided if nothing changes.
        SongTime deadline{};
        /// Spam charts repeat a hold many times over; the repeats share an entry.
        std::uint32_t copies = 1;
    };
    /// A heap with the next deadline on top.
    using Column = std::vector<Sustain>;

    SongTime drain_of(const charts::Note& note) const {
        return note.roll ? rules_.roll_drain : rules_.hold_drain;
    }
    /// When life that is full now, and gets no more, runs out. It does not drain before the hold starts.
    SongTime drained_at(const charts::Note& note) const {
        return std::max(court_.now, note.time) + drain_of(note);
    }
    void set_empty_at(Sustain& sustain, SongTime time) const;
    void refill(int lane);
    void reorder(Column& column);
    void find_next_deadline();
    void decide(const Sustain& sustain, int lane);
    void judge_checkpoint();

    Court& court_;
    const SustainRules& rules_;
    std::vector<Column> columns_;
    std::size_t count_ = 0;
    std::span<const SongTime> checkpoints_;
    SongTime next_deadline_ = forever;
};

} // namespace tutti::play
