#include "game/play/gameplay/feedback.h"

namespace tutti::play {
namespace {

/// How long the receptor of a side that plays itself stays down after a hit.
constexpr SongTime opponent_tap = std::chrono::milliseconds(100);

SongTime shown_until(const LingeringNote& note) {
    return note.note.end() +
           (note.state == LingeringNote::State::dead ? std::chrono::seconds(1) : SongTime{});
}

} // namespace

Feedback::Feedback(const LaneMap& lanes)
    : lanes_(lanes), memory_(static_cast<std::size_t>(charts::limits::sides * lanes.count())) {
    lingering_.reserve(lingering_count);
}

void Feedback::remember(const Judgement& judgement, LaneMemory& memory) {
    recent_[remembered_++ % recent_count] = judgement;
    latest_[judgement.note.side] = judgement;
    memory.last_verdict = judgement.verdict;
    if (is_hit(judgement.verdict)) {
        memory.hit_at = judgement.time;
    }
    if (listener_) {
        listener_(judgement);
    }
}

void Feedback::keep(const LingeringNote& note, SongTime now) {
    // A heap with the note that leaves first on top: it makes way when it is gone, or when there is no room.
    const auto leaves_later = [](const LingeringNote& a, const LingeringNote& b) {
        return shown_until(a) > shown_until(b);
    };
    while (!lingering_.empty() &&
           (shown_until(lingering_.front()) < now || lingering_.size() == lingering_count)) {
        std::ranges::pop_heap(lingering_, leaves_later);
        lingering_.pop_back();
    }
    lingering_.push_back(note);
    std::ranges::push_heap(lingering_, leaves_later);
}

void Feedback::describe(Snapshot& snapshot) const {
    describe_lanes(snapshot);
    for (std::size_t index = remembered_ - std::min(remembered_, recent_count); index < remembered_;
         ++index) {
        snapshot.recent.push_back(recent_[index % recent_count]);
    }
    snapshot.latest = latest_;
    for (LingeringNote note : lingering_) {
        if (snapshot.time >= shown_until(note)) {
            continue;
        }
        if (note.state == LingeringNote::State::held) {
            note.held_until = snapshot.time;
            LaneState& lane = snapshot.lanes[lanes_.strumline(note.note.side)][lanes_.home_of(note.note)];
            lane.holding = true;
            lane.down = true;
        }
        snapshot.lingering.push_back(note);
    }
}

void Feedback::describe_lanes(Snapshot& snapshot) const {
    for (int side = 0; side < charts::limits::sides; ++side) {
        for (int lane = 0; lane < lanes_.count(); ++lane) {
            const LaneMemory& memory = memory_[side * lanes_.count() + lane];
            LaneState& state = snapshot.lanes[side][lane];
            state = {.last_verdict = memory.last_verdict, .hit_at = memory.hit_at};
            if (side > 0 && memory.hit_at != never) {
                state.pressed_at = memory.hit_at;
                state.down = snapshot.time < memory.hit_at + opponent_tap;
                state.released_at = state.down ? never : memory.hit_at + opponent_tap;
            }
        }
    }
}

} // namespace tutti::play
