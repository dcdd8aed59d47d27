#include "game/play/lanes/waiting_notes.h"

namespace tutti::play {
namespace {

/// Room for both sides of the widest window at half a million notes a second. Unused room is never touched.
std::size_t expected_near_the_line(const charts::Chart& chart) {
    constexpr charts::NoteIndex most = 1 << 18;
    return static_cast<std::size_t>(std::min(chart.notes->summary().count, most));
}

Queue queue_of(charts::NoteKind kind) {
    if (kind == charts::NoteKind::mine) {
        return Queue::mines;
    }
    return kind == charts::NoteKind::lift ? Queue::lifts : Queue::pressed;
}

} // namespace

charts::NoteStream notes_to_play(const charts::Chart& chart, const PlayOptions& options) {
    charts::NoteStream stream(*chart.notes);
    if (options.from) {
        stream.seek(*options.from);
    }
    return stream;
}

WaitingNotes::WaitingNotes(const charts::Chart& chart, const PlayOptions& options, bool rows)
    : lanes_(chart.lanes, options.mirror), stream_(notes_to_play(chart, options)),
      until_(options.to.value_or(forever)), ring_(stream_.index(), expected_near_the_line(chart)),
      oldest_open_(stream_.index()), crossed_(stream_.index()), judges_rows_(rows),
      rows_(0, rows ? expected_near_the_line(chart) : 0) {
    for (int side = 0; side < charts::limits::sides; ++side) {
        human_notes_to_come_ += lanes_.is_human(side) ? chart.notes->summary().count_by_side.at(side) : 0;
    }
    peek_stream();
}

inline void WaitingNotes::peek_stream() {
    const charts::Note* note = stream_.peek();
    next_in_stream_ = note != nullptr && note->time < until_ ? note->time : forever;
}

void WaitingNotes::admit() {
    const charts::NoteIndex index = ring_.end();
    ring_.drop_before(std::min(oldest_open_, crossed_));
    Waiting& waiting = ring_.extend();
    const charts::Note& note = *stream_.peek();
    waiting.note = note;
    waiting.index = index;
    waiting.open = !note.fake && lanes_.is_human(note.side);
    human_notes_to_come_ -= lanes_.is_human(note.side) ? 1 : 0;
    if (waiting.open) {
        waiting.lane = static_cast<std::uint8_t>(lanes_.home_of(note));
        waiting.queue = queue_of(note.kind);
        enqueue(waiting);
        if (waiting.queue == Queue::mines) {
            has_mines_ = true;
        } else if (judges_rows_) {
            join_row(waiting);
        }
    } else if (oldest_open_ == index) {
        ++oldest_open_;
    }
    stream_.pop();
    peek_stream();
}

inline void WaitingNotes::enqueue(Waiting& waiting) {
    Chain& chain = chain_of(waiting.queue, waiting.lane);
    waiting.queued = true;
    waiting.previous = chain.last;
    waiting.next = no_note;
    (chain.last == no_note ? chain.first : ring_[chain.last].next) = waiting.index;
    chain.last = waiting.index;
    if (chain.upcoming == no_note) {
        chain.upcoming = waiting.index;
    }
}

inline void WaitingNotes::dequeue(Waiting& waiting) {
    Chain& chain = chain_of(waiting.queue, waiting.lane);
    waiting.queued = false;
    (waiting.previous == no_note ? chain.first : ring_[waiting.previous].next) = waiting.next;
    (waiting.next == no_note ? chain.last : ring_[waiting.next].previous) = waiting.previous;
    if (chain.upcoming == waiting.index) {
        chain.upcoming = waiting.next;
    }
}

void WaitingNotes::join_row(Waiting& waiting) {
    LatestRow& latest = latest_rows_[waiting.note.side];
    if (latest.time != waiting.note.time) {
        while (rows_.begin() < rows_.end() && rows_[rows_.begin()].open == 0) {
            rows_.drop_before(rows_.begin() + 1);
        }
        latest = {waiting.note.time, rows_.end()};
        rows_.extend() = {};
    }
    // The ring looks only at the low bits of a serial number.
    waiting.row = static_cast<std::uint32_t>(latest.serial);
    ++rows_[waiting.row].notes;
    ++rows_[waiting.row].open;
}

Waiting* WaitingNotes::first_from(Queue queue, int lane, SongTime time) {
    const Chain& chain = chain_of(queue, lane);
    while (chain.first != no_note && ring_[chain.first].note.time < time) {
        dequeue(ring_[chain.first]);
    }
    return at(chain.first);
}

Waiting* WaitingNotes::nearest(Queue queue, int lane, SongTime time) {
    Chain& chain = chain_of(queue, lane);
    while (chain.upcoming != no_note && ring_[chain.upcoming].note.time < time) {
        chain.upcoming = ring_[chain.upcoming].next;
    }
    Waiting* ahead = at(chain.upcoming);
    Waiting* behind = at(ahead != nullptr ? ahead->previous : chain.last);
    if (ahead == nullptr || behind == nullptr) {
        return ahead != nullptr ? ahead : behind;
    }
    return time - behind->note.time <= ahead->note.time - time ? behind : ahead;
}

std::uint32_t WaitingNotes::close(Waiting& waiting) {
    if (waiting.queued) {
        dequeue(waiting);
    }
    waiting.open = false;
    while (oldest_open_ < ring_.end() && !ring_[oldest_open_].open) {
        ++oldest_open_;
    }
    if (!judges_rows_ || waiting.queue == Queue::mines) {
        return 1;
    }
    Row& row = rows_[waiting.row];
    return --row.open == 0 ? row.notes : 0;
}

void WaitingNotes::describe(Snapshot& snapshot) const {
    for (int side = 0; side < charts::limits::sides; ++side) {
        snapshot.first_waiting[side] = lanes_.is_human(side) ? oldest_open_ : crossed_;
    }
    // Among more notes than this, one that is drawn a moment too long cannot be seen.
    constexpr charts::NoteIndex furthest_look = 1024;
    const charts::NoteIndex end = std::min(ring_.end(), oldest_open_ + furthest_look);
    for (charts::NoteIndex index = oldest_open_; index < end; ++index) {
        const Waiting& waiting = ring_[index];
        if (!waiting.open && !waiting.note.fake && lanes_.is_human(waiting.note.side)) {
            snapshot.judged_ahead.push_back(index);
        }
    }
}

} // namespace tutti::play
