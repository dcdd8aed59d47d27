// Deals notes that stay on disk.

#include "charts/note_stream.h"
#include "game/play/arranging/dealer.h"

#include <algorithm>
#include <utility>

namespace tutti::play {
namespace {

/// The dealer as it stands before the first note at or after a time.
struct DealerAt {
    SongTime time{};
    Dealer dealer;
};

class DealtCursor final : public charts::NoteCursor {
public:
    DealtCursor(const charts::NoteStore& written, std::span<const DealerAt> marks, bool remembers)
        : written_(written), marks_(marks), remembers_(remembers), dealer_(marks.front().dealer) {}

    charts::NoteIndex seek(SongTime time) override {
        if (!remembers_) {
            written_.seek(time);
            return written_.index();
        }
        const DealerAt& mark = std::ranges::upper_bound(marks_, time, {}, &DealerAt::time)[-1];
        dealer_ = mark.dealer;
        for (written_.seek(std::max(mark.time, -time_limit));
             written_.peek() != nullptr && written_.peek()->time < time; written_.pop()) {
            dealer_.lane_for(*written_.peek(), written_.index());
        }
        return written_.index();
    }

    std::span<const charts::Note> next_batch() override {
        std::size_t size = 0;
        for (; size < batch_.size() && written_.peek() != nullptr; ++size, written_.pop()) {
            batch_[size] = *written_.peek();
            batch_[size].lane = dealer_.lane_for(batch_[size], written_.index());
        }
        return std::span(batch_).first(size);
    }

private:
    charts::NoteStream written_;
    std::span<const DealerAt> marks_;
    bool remembers_;
    Dealer dealer_;
    std::array<charts::Note, 256> batch_;
};

class DealtStore final : public charts::NoteStore {
public:
    DealtStore(std::shared_ptr<const charts::NoteStore> written, const Dealer& dealer, bool remembers)
        : written_(std::move(written)), marks_{{SongTime::min(), dealer}}, remembers_(remembers) {
        if (remembers) {
            leave_marks(dealer);
        }
    }

    const charts::NoteSummary& summary() const override { return written_->summary(); }
    std::unique_ptr<charts::NoteCursor> open() const override {
        return std::make_unique<DealtCursor>(*written_, marks_, remembers_);
    }

private:
    /// A seek deals from the mark before it, so the marks bound its cost, and their number the memory.
    void leave_marks(Dealer dealer) {
        constexpr charts::NoteIndex least_gap = 1024;
        constexpr charts::NoteIndex most_marks = 32'768;
        const charts::NoteIndex gap = std::max(least_gap, summary().count / most_marks);
        charts::NoteIndex next_mark = gap;
        SongTime previous{};
        for (charts::NoteStream notes(*written_); const charts::Note* note = notes.peek(); notes.pop()) {
            if (std::exchange(previous, note->time) != note->time && notes.index() >= next_mark) {
                marks_.push_back({note->time, dealer});
                next_mark = notes.index() + gap;
            }
            dealer.lane_for(*note, notes.index());
        }
    }

    std::shared_ptr<const charts::NoteStore> written_;
    std::vector<DealerAt> marks_;
    bool remembers_;
};

} // namespace

std::shared_ptr<const charts::NoteStore> dealt_stream(std::shared_ptr<const charts::NoteStore> written,
                                                      const Dealer& dealer, bool remembers) {
    return std::make_shared<DealtStore>(std::move(written), dealer, remembers);
}

} // namespace tutti::play
