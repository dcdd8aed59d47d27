#pragma once

#include "charts/note_store.h"

namespace tutti::charts {

/// A seekable cursor over a store's notes, one at a time in time order. It must not outlive the store.
class NoteStream {
public:
    explicit NoteStream(const NoteStore& store) : cursor_(store.open()), batch_(cursor_->next_batch()) {}

    /// The next note, valid until `pop` or `seek`; null at the end.
    const Note* peek() const { return batch_.empty() ? nullptr : batch_.data(); }

    /// The index of the next note.
    NoteIndex index() const { return index_; }

    void pop() {
        ++index_;
        batch_ = batch_.size() > 1 ? batch_.subspan(1) : cursor_->next_batch();
    }

    /// Moves to the first note at or after `time`.
    void seek(SongTime time) {
        index_ = cursor_->seek(time);
        batch_ = cursor_->next_batch();
    }

private:
    std::unique_ptr<NoteCursor> cursor_;
    std::span<const Note> batch_;
    NoteIndex index_ = 0;
};

} // namespace tutti::charts
