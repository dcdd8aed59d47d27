#pragma once

#include "charts/limits.h"
#include "charts/note.h"

#include <array>
#include <span>

namespace tutti::charts::lint {

/// Notes closer than this are at one time: formats round times to a millisecond, or to less.
inline constexpr SongTime same_time = std::chrono::milliseconds(1);

/// The notes of each side that are being hit or held, as a pass over a chart moves on.
class ActiveNotes {
public:
    /// Forgets those of the note's side that are over before it, and returns the rest. A hold that ends
    /// just as the note comes is over; a tap of the same time is not.
    std::span<const Note> at(const Note& note) {
        std::vector<Note>& active = sides_.at(note.side);
        std::erase_if(active, [&](const Note& other) {
            return other.time + same_time < note.time && other.end() <= note.time + same_time;
        });
        return active;
    }

    void add(const Note& note) {
        if (std::vector<Note>& active = sides_.at(note.side); active.size() < most_kept) {
            active.push_back(note);
        }
    }

private:
    /// Bounds the work for each note. A chart that fills it has been reported long before.
    static constexpr std::size_t most_kept = limits::lanes;

    std::array<std::vector<Note>, limits::sides> sides_;
};

} // namespace tutti::charts::lint
