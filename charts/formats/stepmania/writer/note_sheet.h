#pragma once

#include "charts/formats/stepmania/timeline.h"
#include "charts/formats/writing/losses.h"

namespace tutti::charts::stepmania {

/// The cells of a chart's rows: all of them, or one player's part of a routine.
class NoteSheet {
public:
    /// With `has_letters`, the notes say whose they are, as StepF2's co-op charts do.
    NoteSheet(const Chart& chart, const Timeline& timeline, bool has_letters, Losses& losses);

    /// In time order.
    void add(const Note& note);
    /// After the notes.
    void add(const SoundCue& cue);

    /// -1 if it is empty.
    Row last_measure() const;
    /// The measure of each cell in which the two differ.
    std::vector<Row> measures_unlike(const NoteSheet& other) const;
    /// Each with the fewest lines that hold it, and with commas between them.
    std::string measures(Row first, Row last) const;

private:
    /// The rows of a lane's latest note.
    struct Span {
        Row head = -1;
        Row tail = -1;
    };

    /// Of the rows at that time, the first from `lowest` on that fits.
    Row row_at(SongTime time, Row lowest, const auto& fits) const;
    /// Returns false if the lane cannot be freed for it.
    bool make_way(const Note& note, int lane, Row row);
    std::string cell_of(const Note& note, bool is_hold, Row row) const;

    const Chart& chart_;
    const Timeline& timeline_;
    std::optional<SongTime> frozen_from_;
    bool has_letters_;
    Losses& losses_;
    std::map<std::pair<Row, int>, std::string> cells_;
    std::vector<Span> spans_;
    Row last_head_ = 0;
};

/// Of the sounds of a note, the one that a cell can name; -1 for none.
std::int32_t cell_keysound(const NoteDetails& details);

} // namespace tutti::charts::stepmania
