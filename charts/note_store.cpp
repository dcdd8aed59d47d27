#include "charts/note_store.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tutti::charts {
namespace {

class MemoryCursor final : public NoteCursor {
public:
    explicit MemoryCursor(std::span<const Note> notes) : all_(notes), unread_(notes) {}

    NoteIndex seek(SongTime time) override {
        const auto first = std::ranges::lower_bound(all_, time, {}, &Note::time);
        unread_ = {first, all_.end()};
        return all_.size() - unread_.size();
    }

    std::span<const Note> next_batch() override { return std::exchange(unread_, {}); }

private:
    std::span<const Note> all_;
    std::span<const Note> unread_;
};

class MemoryStore final : public NoteStore {
public:
    MemoryStore(std::vector<Note> notes, SongTime end) : notes_(std::move(notes)) {
        // The source offset makes the order stable without the buffer that std::stable_sort takes.
        const auto earlier = [](const Note& a, const Note& b) {
            return std::tie(a.time, a.source, a.side, a.lane) < std::tie(b.time, b.source, b.side, b.lane);
        };
        if (!std::is_sorted(notes_.begin(), notes_.end(), earlier)) {
            std::sort(notes_.begin(), notes_.end(), earlier);
        }
        for (const Note& note : notes_) {
            summary_.add(note);
        }
        summary_.first = std::min(summary_.first, end);
        summary_.last = std::min(summary_.last, end);
    }

    const NoteSummary& summary() const override { return summary_; }
    std::unique_ptr<NoteCursor> open() const override { return std::make_unique<MemoryCursor>(notes_); }
    std::span<const Note> in_memory() const override { return notes_; }

private:
    std::vector<Note> notes_;
    NoteSummary summary_;
};

} // namespace

void NoteSummary::add(const Note& note) {
    first = count == 0 ? note.time : std::min(first, note.time);
    last = count == 0 ? note.end() : std::max(last, note.end());
    longest_hold = std::max(longest_hold, note.length);
    ++count_by_side.at(note.side);
    ++count;
}

std::shared_ptr<const NoteStore> store_notes(std::vector<Note> notes, SongTime end) {
    return std::make_shared<MemoryStore>(std::move(notes), end);
}

} // namespace tutti::charts
