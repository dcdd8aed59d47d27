#pragma once

#include "game/playfields/notes/projection.h"

namespace tutti::playfields {

/// Finds the notes near the screen by their position in each scroll group. With zero or negative speed they
/// are no window of time: notes leave the screen and come back.
class PositionIndex {
public:
    /// The chart's notes must be in memory.
    explicit PositionIndex(const charts::Chart& chart);

    /// Leaves out judged notes, those below `first_wanted`. In index order; valid until the next call.
    std::span<const IndexedNote> find(const Projection& projection, charts::NoteIndex first_wanted);

private:
    /// The positions that one note covers in one group.
    struct Extent {
        double low = 0;
        double high = 0;
        /// The highest of this and every earlier extent's `high`, which makes a binary search possible.
        double high_so_far = 0;
        std::uint32_t note = 0;
    };
    struct Group {
        /// By `low`.
        std::vector<Extent> extents;
        /// The lowest own speed of a note; slow notes are seen from farther away.
        double slowest = 1;
    };

    void cover(std::uint32_t note, std::uint32_t group, double position, float speed);

    std::span<const charts::Note> notes_;
    std::vector<Group> groups_;
    std::vector<IndexedNote> found_;
};

} // namespace tutti::playfields
