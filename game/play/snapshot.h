#pragma once

#include "game/play/judgement.h"

#include <array>
#include <span>

namespace tutti::play {

/// A list with a fixed capacity and no heap, so that copying a snapshot allocates nothing.
template <typename Item, std::size_t Capacity>
class BoundedList {
public:
    /// Drops the item if the list is full.
    void push_back(const Item& item) {
        if (size_ < Capacity) {
            items_[size_++] = item;
        }
    }
    void clear() { size_ = 0; }

    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    std::size_t size() const { return size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }
    const Item& back() const { return items_[size_ - 1]; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

/// Long before anything: "has not happened".
inline constexpr SongTime never = -time_limit;

/// A note whose head is past judging, but which may still be on screen.
struct LingeringNote {
    enum class State : std::uint8_t {
        /// A hold that is being held.
        held,
        /// A hold that is not held now, but can still be caught.
        loose,
        /// A missed note, a hold that is lost, or a mine that passed. Listed until a second after its end.
        dead,
    };
    charts::NoteIndex index = 0;
    charts::Note note;
    State state = State::dead;
    /// Nodes of its path that are behind it.
    std::uint32_t nodes_passed = 0;
    /// The ribbon up to this time was held, and is gone.
    SongTime held_until = never;
    /// From 1 down to 0 as a released hold or a roll runs out.
    float life = 1;
};

/// What a lane's receptor shows.
struct LaneState {
    bool down = false;
    bool holding = false;
    Verdict last_verdict = Verdict::miss;
    SongTime pressed_at = never;
    SongTime released_at = never;
    /// When a note here was last hit.
    SongTime hit_at = never;
};

/// The counters of a play so far.
struct Tally {
    std::array<std::uint64_t, verdict_count> verdicts{};
    std::int64_t score = 0;
    std::uint64_t combo = 0;
    std::uint64_t max_combo = 0;
    /// Misses in a row, weighted as the chart says.
    std::uint64_t miss_combo = 0;
    /// From 0 to 1, of what has been judged so far.
    double accuracy = 1;
    /// From 0 to 1. Ensemble Stars has voltage in its place, and cannot be failed.
    double life = 1;
    /// What a full bar is worth where the game shows life as a number, else 0.
    int life_points = 0;
    bool in_danger = false;
    /// Life has been at zero. It stays set.
    bool failed = false;
    bool full_combo = true;
};

/// What only some games show.
struct Extras {
    /// A skill raises the score from `skill_from` to `skill_until`. Skills count from 1.
    int skill_number = 0;
    SongTime skill_from = never;
    SongTime skill_until = never;
    /// Scores for ranks C, B, A and S; all 0 in a game without ranks.
    std::array<std::int64_t, 4> rank_scores{};
    /// From 0 to 1; full earns the Ensemble note its bonus.
    double ensemble_gauge = 0;
    /// The Ensemble note was hit with a full gauge: the interface hides until the span ends.
    bool ensemble_succeeded = false;
    /// From 0 to 1, in rules that have one.
    std::optional<double> ex_score;
};

/// All that drawing needs of a play at one moment. Its size does not depend on the chart.
///
/// A note is drawn as untouched if its index is at least `first_waiting` of its side and it is not in
/// `judged_ahead`. Any other is drawn only if it is in `lingering`. Fakes are never judged or listed:
/// they are drawn wherever they are.
struct Snapshot {
    SongTime time{};
    /// When the player's last note was done with. Never in a play of part of a chart.
    SongTime completed_at = never;
    Tally tally;
    Extras extras;

    std::array<charts::NoteIndex, charts::limits::sides> first_waiting{};
    /// In rising order.
    BoundedList<charts::NoteIndex, 256> judged_ahead;
    BoundedList<LingeringNote, 256> lingering;

    /// By side and lane. Sides that share lanes all use side 0.
    std::array<std::array<LaneState, charts::limits::lanes>, charts::limits::sides> lanes{};
    /// The latest judgements, oldest first; in a dense chart only a sample, which includes every busy lane.
    BoundedList<Judgement, 64> recent;
    /// Each side's latest judgement, for its singer.
    std::array<std::optional<Judgement>, charts::limits::sides> latest{};
};

} // namespace tutti::play
