#pragma once

#include "charts/limits.h"
#include "charts/note.h"

#include <array>
#include <memory>
#include <span>

namespace tutti::charts {

/// A note's rank in its chart's time order, which is its identity.
using NoteIndex = std::uint64_t;

/// What is known of a chart's notes without reading them again.
struct NoteSummary {
    NoteIndex count = 0;
    std::array<NoteIndex, limits::sides> count_by_side{};
    SongTime first{};
    /// The end of the note or hold that ends last, or the chart's own end if fakes lie beyond that.
    SongTime last{};
    SongTime longest_hold{};

    void add(const Note& note);
};

/// One reader's place in a store. Each thread needs its own.
class NoteCursor {
public:
    virtual ~NoteCursor() = default;
    /// Moves to the first note at or after `time`, and returns its index.
    virtual NoteIndex seek(SongTime time) = 0;
    /// The next notes in time order, valid until the next call; empty at the end.
    virtual std::span<const Note> next_batch() = 0;
};

/// A chart's notes in time order, in memory or on disk. Immutable, so threads may share it.
class NoteStore {
public:
    virtual ~NoteStore() = default;
    virtual const NoteSummary& summary() const = 0;
    /// A cursor at the first note. It must not outlive the store.
    virtual std::unique_ptr<NoteCursor> open() const = 0;
    /// Every note, or nothing if they stream from disk. Such notes all scroll forward in group 0.
    virtual std::span<const Note> in_memory() const { return {}; }
};

/// Keeps notes in memory, sorted by time. Notes of one time keep the order of their source. No play reaches
/// those after `end`, which must be fakes.
std::shared_ptr<const NoteStore> store_notes(std::vector<Note> notes, SongTime end = time_limit);

} // namespace tutti::charts
