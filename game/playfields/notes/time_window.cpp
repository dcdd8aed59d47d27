#include "game/playfields/notes/time_window.h"

#include "game/playfields/notes/merging.h"

namespace tutti::playfields {
namespace {

constexpr SongTime merge_span = std::chrono::milliseconds(2);

SongTime start_of_merge_span(SongTime time) {
    return time - (time + time_limit) % merge_span;
}

} // namespace

TimeWindow::TimeWindow(const charts::Chart& chart, SongTime look_back)
    : chart_(&chart), look_back_(look_back), stream_(*chart.notes), latest_(lane_slots) {
    notes_.reserve(std::min<charts::NoteIndex>(max_candidates, chart.notes->summary().count));
}

std::span<const IndexedNote> TimeWindow::find(const Projection& projection) {
    const SongTime from = projection.now() - look_back_;
    const charts::Note* next = stream_.peek();
    if (!from_ || from < *from_ || (next != nullptr && next->time < from)) {
        restart(from);
    }
    from_ = from;
    drop_before(from);

    // A dense chart has hundreds of notes to a span, and one test of distance serves them all.
    SongTime near_until = from;
    SongTime span_start = SongTime::min();
    for (; (next = stream_.peek()) != nullptr && notes_.size() < max_candidates; stream_.pop()) {
        if (next->time > near_until) {
            if (projection.least_approach(*next) > 1) {
                break;
            }
            near_until = next->time + merge_span;
        }
        if (next->time >= span_start + merge_span) {
            span_start = start_of_merge_span(next->time);
        }
        take(*next, span_start);
    }
    return notes_;
}

void TimeWindow::restart(SongTime from) {
    stream_.seek(from);
    dropped_ += notes_.size();
    notes_.clear();
}

void TimeWindow::drop_before(SongTime time) {
    const auto kept =
        std::ranges::find_if(notes_, [&](const IndexedNote& entry) { return entry.note.time >= time; });
    dropped_ += static_cast<std::size_t>(kept - notes_.begin());
    notes_.erase(notes_.begin(), kept);
}

void TimeWindow::take(const charts::Note& note, SongTime span_start) {
    std::size_t& latest = latest_[lane_slot(note)];
    if (latest > dropped_) {
        charts::Note& kept = notes_[latest - dropped_ - 1].note;
        if (kept.time >= span_start && can_merge(*chart_, kept, note)) {
            merge_into(kept, note);
            return;
        }
    }
    notes_.push_back({stream_.index(), note});
    latest = dropped_ + notes_.size();
}

} // namespace tutti::playfields
