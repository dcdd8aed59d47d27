#include "game/play/autoplay.h"

#include "game/play/judging/slides.h"

#include <tuple>

namespace tutti::play {
namespace {

/// Of nodes at one instant, the judge gives a press to that of the earlier hold.
constexpr auto stops_later = [](const auto& a, const auto& b) {
    return std::tie(a.time, a.index) > std::tie(b.time, b.index);
};

} // namespace

Autoplay::Autoplay(const charts::Chart& chart, const PlayOptions& options, const Rules& rules)
    : chart_(chart), rules_(rules), lanes_(chart.lanes, options.mirror),
      notes_(notes_to_play(chart, options)), until_(options.to.value_or(forever)),
      tap_length_(rules.rate.song_time(60)), retry_delay_(rules.rate.song_time(10)) {
    if (rules.nearest_note || (rules.make_referee && !rules.mine.empty())) {
        scout_.emplace(*chart.notes);
    }
    stops_.reserve(Slides::capacity);
}

/// At one instant heads come first, then nodes, then chores.
std::span<const Input> Autoplay::next_before(SongTime limit) {
    constexpr std::size_t press_and_release = 2;
    limit = std::min(limit, forever);
    batch_size_ = 0;
    while (batch_size_ + press_and_release <= batch_.size()) {
        const charts::Note* note = notes_.peek();
        const SongTime head_at = note != nullptr && note->time < until_ ? note->time : forever;
        const SongTime node_at = stops_.empty() ? forever : stops_.front().time;
        const SongTime next = std::min(head_at, std::min(node_at, next_chore_));
        if (next >= limit) {
            break;
        }
        if (next == head_at) {
            play_head(*note, notes_.index());
            notes_.pop();
        } else if (next == node_at) {
            play_node();
        } else {
            do_chore();
        }
    }
    return std::span(batch_).first(batch_size_);
}

inline void Autoplay::play_head(const charts::Note& note, charts::NoteIndex index) {
    if (note.fake || !lanes_.is_human(note.side)) {
        return;
    }
    const int lane = lanes_.home_of(note);
    Key& key = keys_[lane];
    if (note.kind == charts::NoteKind::mine) {
        if (rules_.mines_under_foot) {
            key.mine_at = note.time;
            plan_chore(lane, note.time);
        }
        return;
    }
    if (note.kind == charts::NoteKind::lift) {
        if (!key.down) {
            press(lane, note.time);
        }
        release(lane, note.time);
        return;
    }
    if (rules_.make_referee) {
        play_with_timed_release(note, lane);
        return;
    }
    if (note.time >= key.repeats_until) {
        key.repeats_until = note.time + rules_.repeats_within;
        press(lane, note.time);
    }
    if (note.hold && rules_.surface) {
        plan_stop({.index = index, .note = note}, lane);
    } else if (note.hold) {
        SongTime& until = note.roll ? key.roll_until : key.hold_until;
        until = std::max(until, note.end());
    }
}

/// The key comes up as its last hold ends, and at once after a tap that a mine follows.
void Autoplay::play_with_timed_release(const charts::Note& note, int lane) {
    Key& key = keys_[lane];
    if (key.down && key.hold_until <= note.time) {
        release(lane, note.time);
    }
    press(lane, note.time);
    if (note.hold || mine_follows(lane, note.time)) {
        key.hold_until = std::max(key.hold_until, note.end());
    }
    if (key.hold_until >= note.time) {
        plan_chore(lane, key.hold_until);
    }
}

/// Keeps the key of `lane` down until the first judged node from `stop.node` on.
void Autoplay::plan_stop(Stop stop, int lane) {
    const charts::Path path = chart_.path_of(stop.note);
    while (stop.node < path.size() && rules_.surface &&
           rules_.surface->slide.ask_of(path, stop.node) == Ask::nothing) {
        ++stop.node;
    }
    if (stop.node < path.size()) {
        stop.time = path[stop.node].time;
        keys_[lane].hold_until = std::max(keys_[lane].hold_until, stop.time);
        stops_.push_back(stop);
        std::ranges::push_heap(stops_, stops_later);
    }
}

/// A press plays a knot or a flick, and takes hold of an end so that it can be released.
void Autoplay::play_node() {
    std::ranges::pop_heap(stops_, stops_later);
    Stop stop = stops_.back();
    stops_.pop_back();
    const charts::Path path = chart_.path_of(stop.note);
    const int lane = lanes_.home(lanes_.seen(path[stop.node].lane));
    press(lane, stop.time);
    if (rules_.surface && rules_.surface->slide.ask_of(path, stop.node) == Ask::release) {
        release(lane, stop.time);
    }
    ++stop.node;
    plan_stop(stop, lane);
}

void Autoplay::do_chore() {
    const SongTime time = next_chore_;
    const auto keys = std::span(keys_).first(static_cast<std::size_t>(lanes_.count()));
    const auto first = std::ranges::min_element(keys, {}, &Key::chore_at);
    next_chore_ = first->chore_at;
    if (next_chore_ == time) {
        tend(static_cast<int>(first - keys.begin()), time);
    }
}

/// Lets go of a key that has done its work, takes up a hold again, or taps a roll.
void Autoplay::tend(int lane, SongTime time) {
    Key& key = keys_[lane];
    const bool is_holding = time < key.hold_until;
    const bool is_rolling = time < key.roll_until;
    const bool needs_press = is_rolling || (is_holding && !key.down);
    const bool needs_release = key.down && !is_holding;
    if ((key.down && time == key.mine_at) || (needs_release && !would_hit(InputKind::key_up, lane, time))) {
        release(lane, time);
        plan_chore(lane, is_rolling && !is_holding ? time + tap_length_ : time);
    } else if (needs_press && !would_hit(InputKind::key_down, lane, time)) {
        press(lane, time);
    } else if (needs_press || needs_release) {
        plan_chore(lane, time + retry_delay_);
    } else {
        plan_chore(lane, is_holding ? key.hold_until : forever);
    }
}

inline void Autoplay::press(int lane, SongTime time) {
    keys_[lane].down = true;
    plan_chore(lane, keys_[lane].mine_at == time ? time : time + tap_length_);
    send(InputKind::key_down, lane, time);
}

void Autoplay::release(int lane, SongTime time) {
    keys_[lane].down = false;
    plan_chore(lane, time);
    send(InputKind::key_up, lane, time);
}

inline void Autoplay::send(InputKind kind, int lane, SongTime time) {
    batch_[batch_size_++] = {.time = time, .kind = kind, .id = static_cast<std::int16_t>(lane)};
}

inline void Autoplay::plan_chore(int lane, SongTime time) {
    keys_[lane].chore_at = time;
    next_chore_ = std::min(next_chore_, time);
}

bool Autoplay::mine_follows(int lane, SongTime time) {
    if (!scout_) {
        return false;
    }
    const SongTime last = time + tap_length_ + rules_.mine.early_reach();
    // A look at every note of a spam chart would take time in the square of their number.
    int looks_left = 256;
    for (scout_->seek(time); scout_->peek() != nullptr && scout_->peek()->time <= last; scout_->pop()) {
        const charts::Note& note = *scout_->peek();
        if (--looks_left == 0 || (note.kind == charts::NoteKind::mine && lanes_.home_of(note) == lane)) {
            return true;
        }
    }
    return false;
}

bool Autoplay::would_hit(InputKind kind, int lane, SongTime time) {
    if (!scout_ || !rules_.nearest_note) {
        return false;
    }
    const SongTime last = std::min(time + rules_.tap.early_reach(), until_ - SongTime(1));
    for (scout_->seek(time - rules_.mine.late_reach());
         scout_->peek() != nullptr && scout_->peek()->time <= last; scout_->pop()) {
        const charts::Note& note = *scout_->peek();
        if (note.fake || lanes_.home_of(note) != lane) {
            continue;
        }
        const bool is_mine = note.kind == charts::NoteKind::mine;
        const bool is_in_reach = is_mine ? rules_.mine.grade(time - note.time).has_value() : note.time > time;
        if (is_in_reach && (note.kind == charts::NoteKind::lift) == (kind == InputKind::key_up)) {
            return true;
        }
    }
    return false;
}

} // namespace tutti::play
