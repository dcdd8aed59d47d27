#pragma once

#include "charts/note_stream.h"
#include "game/playfields/notes/projection.h"

namespace tutti::playfields {

/// Finds the notes near the screen where later always means farther, by following the stream.
/// Notes of one lane within 2 ms of each other merge into one, so its size does not depend on the chart's.
class TimeWindow {
public:
    /// `look_back` is how long after its time a note may still be wanted.
    TimeWindow(const charts::Chart& chart, SongTime look_back);

    /// In index order; valid until the next call.
    std::span<const IndexedNote> find(const Projection& projection);

private:
    void restart(SongTime from);
    void drop_before(SongTime time);
    /// It may merge into a note from `span_start` on.
    void take(const charts::Note& note, SongTime span_start);

    const charts::Chart* chart_;
    SongTime look_back_;
    charts::NoteStream stream_;
    std::optional<SongTime> from_;
    std::vector<IndexedNote> notes_;
    /// How many notes have left the front of `notes_`.
    std::size_t dropped_ = 0;
    /// For each side, lane and whether it is a mine: one past the latest note's place, counting dropped ones.
    std::vector<std::size_t> latest_;
};

} // namespace tutti::playfields
