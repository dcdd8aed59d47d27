#pragma once

#include "charts/note_stream.h"
#include "game/play/input.h"
#include "game/play/lanes/lane_map.h"
#include "game/play/play_options.h"
#include "game/play/rules/rules.h"

namespace tutti::play {

/// A faultless keyboard player. It reads the chart as it goes, and knows nothing of the judge's state.
class Autoplay {
public:
    /// The chart and the rules must outlive it.
    Autoplay(const charts::Chart& chart, const PlayOptions& options, const Rules& rules);

    /// The next few inputs that come before `limit`, valid until the next call; empty when there are none.
    std::span<const Input> next_before(SongTime limit);

private:
    struct Key {
        bool down = false;
        SongTime hold_until = -forever;
        SongTime roll_until = -forever;
        /// The key must be up once every note of this instant is played.
        SongTime mine_at = -forever;
        /// Notes before this are one with the last that was pressed.
        SongTime repeats_until = -forever;
        /// When it next needs attention between notes.
        SongTime chore_at = forever;
    };
    /// The next node of a hold that follows a path.
    struct Stop {
        SongTime time{};
        charts::NoteIndex index = 0;
        charts::Note note;
        std::size_t node = 0;
    };

    void play_head(const charts::Note& note, charts::NoteIndex index);
    void play_with_timed_release(const charts::Note& note, int lane);
    void play_node();
    void plan_stop(Stop stop, int lane);
    void do_chore();
    void tend(int lane, SongTime time);
    void press(int lane, SongTime time);
    void release(int lane, SongTime time);
    void send(InputKind kind, int lane, SongTime time);
    void plan_chore(int lane, SongTime time);
    /// Whether a tap of the usual length could set a mine off.
    bool mine_follows(int lane, SongTime time);
    /// Whether a press or release that is meant for no note would hit one.
    bool would_hit(InputKind kind, int lane, SongTime time);

    const charts::Chart& chart_;
    const Rules& rules_;
    LaneMap lanes_;
    charts::NoteStream notes_;
    /// Looks around, in rules where a careless key can hit a mine, a lift or a coming note.
    std::optional<charts::NoteStream> scout_;
    SongTime until_;
    SongTime tap_length_;
    SongTime retry_delay_;

    std::array<Key, charts::limits::lanes> keys_{};
    /// No key has a chore before this.
    SongTime next_chore_ = forever;
    /// A heap with the next stop on top.
    std::vector<Stop> stops_;
    std::array<Input, 256> batch_{};
    std::size_t batch_size_ = 0;
};

} // namespace tutti::play
