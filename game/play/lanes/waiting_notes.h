#pragma once

#include "charts/note_stream.h"
#include "game/play/lanes/lane_map.h"
#include "game/play/lanes/ring.h"
#include "game/play/play_options.h"
#include "game/play/rules/windows.h"
#include "game/play/snapshot.h"

namespace tutti::play {

/// The queues that each lane keeps its notes in.
enum class Queue : std::uint8_t { pressed, lifts, mines };

inline constexpr charts::NoteIndex no_note = ~charts::NoteIndex{0};

/// A note near the line.
struct Waiting {
    charts::Note note;
    charts::NoteIndex index = 0;
    /// Its neighbours in its lane's queue.
    charts::NoteIndex previous = no_note;
    charts::NoteIndex next = no_note;
    /// The serial number of its row, where rows are judged.
    std::uint32_t row = 0;
    /// Its home lane, as the player sees it.
    std::uint8_t lane = 0;
    Queue queue = Queue::pressed;
    /// Whether an input can still find it.
    bool queued = false;
    /// Whether it is a human's note with no verdict yet.
    bool open = false;
};

/// The notes from the oldest unjudged one up to the furthest that an input has had reason to look at.
///
/// Notes come in from the stream only when they reach the line or a press looks ahead, and every operation
/// takes constant time for each note. A `Waiting` is valid until more come in.
class WaitingNotes {
public:
    WaitingNotes(const charts::Chart& chart, const PlayOptions& options, bool rows);

    /// Takes in every note up to and including `time`.
    void admit_through(SongTime time) {
        while (next_in_stream_ <= time) {
            admit();
        }
    }

    /// The earliest note of a queue that is no earlier than `time`, which must never go back.
    Waiting* first_from(Queue queue, int lane, SongTime time);
    /// The note of a queue that is nearest to `time`, which must never go back; the earlier of two.
    Waiting* nearest(Queue queue, int lane, SongTime time);
    Waiting* after(const Waiting& waiting) { return at(waiting.next); }
    /// The note with that index, if it is still open.
    Waiting* find(charts::NoteIndex index) { return is_open(index) ? &ring_[index] : nullptr; }
    bool is_open(charts::NoteIndex index) const {
        return index >= oldest_open_ && index < ring_.end() && ring_[index].open;
    }

    /// When the next note of any side reaches the line.
    SongTime next_crossing() const {
        return crossed_ < ring_.end() ? ring_[crossed_].note.time : next_in_stream_;
    }
    /// That note. It must have been admitted.
    Waiting& cross() { return ring_[crossed_++]; }
    bool has_crossed(const Waiting& waiting) const { return waiting.index < crossed_; }

    Waiting* oldest_open() { return oldest_open_ < ring_.end() ? &ring_[oldest_open_] : nullptr; }
    SongTime oldest_open_time() const {
        return oldest_open_ < ring_.end() ? ring_[oldest_open_].note.time : forever;
    }

    /// Marks a note as judged. Returns how many notes its row had if it was the last of them, else 0.
    std::uint32_t close(Waiting& waiting);

    /// Whether every note that the chart has for a human has come in, and is closed.
    bool all_closed() const { return human_notes_to_come_ == 0 && oldest_open_ == ring_.end(); }
    bool has_mines() const { return has_mines_; }
    void describe(Snapshot& snapshot) const;

private:
    struct Chain {
        charts::NoteIndex first = no_note;
        charts::NoteIndex last = no_note;
        /// No note before this one is still to come.
        charts::NoteIndex upcoming = no_note;
    };
    struct Row {
        std::uint32_t notes = 0;
        std::uint32_t open = 0;
    };
    struct LatestRow {
        SongTime time = forever;
        std::uint64_t serial = 0;
    };

    Waiting* at(charts::NoteIndex index) { return index == no_note ? nullptr : &ring_[index]; }
    Chain& chain_of(Queue queue, int lane) { return chains_[lane][static_cast<std::size_t>(queue)]; }
    void admit();
    void peek_stream();
    void enqueue(Waiting& waiting);
    void dequeue(Waiting& waiting);
    void join_row(Waiting& waiting);

    LaneMap lanes_;
    charts::NoteStream stream_;
    SongTime until_;
    SongTime next_in_stream_ = forever;
    Ring<Waiting> ring_;
    charts::NoteIndex oldest_open_;
    charts::NoteIndex crossed_;
    std::array<std::array<Chain, 3>, charts::limits::lanes> chains_{};
    bool judges_rows_;
    Ring<Row> rows_;
    std::array<LatestRow, charts::limits::sides> latest_rows_{};
    charts::NoteIndex human_notes_to_come_ = 0;
    bool has_mines_ = false;
};

/// A stream at the first note that a play with these options judges.
charts::NoteStream notes_to_play(const charts::Chart& chart, const PlayOptions& options);

} // namespace tutti::play
