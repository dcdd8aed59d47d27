#include "game/app/practice/recorder.h"

#include "game/play/lanes/lane_map.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;

/// Real time. A finger rests on a key for about half of this in a tap.
constexpr auto shortest_hold = 220ms;
/// Inputs and the clock may disagree by this much, with no jump.
constexpr SongTime clock_play = 50ms;

/// The line that a press belongs on, unless that is outside the part. The loop's end is the next part's
/// start.
std::optional<SongTime> line_of_press(SongTime time, const Recorder::Grid& grid) {
    const SongTime line = nearest_line(grid.chart.tempo, time, grid.step);
    const SongTime first = grid.loop.from.value_or(std::min(grid.chart.tempo.time_at(0), SongTime{}));
    const SongTime meant = line + charts::written_rounding;
    return meant >= first && meant < grid.loop.to.value_or(time_limit) ? std::optional(line) : std::nullopt;
}

} // namespace

void Recorder::begin_round() {
    let_go();
    is_new_round_ = true;
}

void Recorder::hear(const play::Input& input, const Grid& grid, bool mirror) {
    using enum play::InputKind;
    const bool is_finger = input.kind == touch_down || input.kind == touch_up;
    if (input.kind == key_up || input.kind == touch_up) {
        const auto held = std::ranges::find_if(
            held_, [&](const Held& one) { return one.is_finger == is_finger && one.id == input.id; });
        if (held != held_.end()) {
            hold_until(*held, input.time, {});
            held_.erase(held);
        }
    }
    const play::LaneMap lanes(grid.chart.lanes, mirror);
    const float seen = is_finger ? input.point.lane : static_cast<float>(input.id);
    const bool is_on_lanes = seen > -1 && seen < static_cast<float>(lanes.count());
    if ((input.kind != key_down && input.kind != touch_down) || !is_on_lanes ||
        !line_of_press(input.time, grid)) {
        return;
    }
    if (is_new_round_ || went_back_) {
        std::erase_if(presses_, [&](const Press& press) {
            return is_new_round_ || press.time > input.time - clock_play;
        });
        is_new_round_ = went_back_ = false;
    }
    held_.push_back({is_finger, input.id, presses_.size()});
    // A mirror undoes itself.
    presses_.push_back(
        {.time = input.time, .lane = lanes.home(lanes.seen(static_cast<float>(lanes.home(seen))))});
}

bool Recorder::follow(SongTime now, double rate) {
    constexpr SongTime visible_growth = 20ms;
    rate_ = rate;
    if (now < std::exchange(now_, now) - clock_play) {
        let_go();
        went_back_ = true;
    }
    bool grown = false;
    for (const Held& held : held_) {
        grown |= hold_until(held, now, visible_growth);
    }
    return grown;
}

void Recorder::clear() {
    let_go();
    presses_.clear();
}

bool Recorder::hold_until(const Held& held, SongTime time, SongTime least_growth) {
    Press& press = presses_[held.press];
    const SongTime length = time - press.time >= shortest_hold * rate_ ? time - press.time : SongTime{};
    if (std::chrono::abs(length - press.length) <= least_growth) {
        return false;
    }
    press.length = length;
    return true;
}

TappedPart Recorder::snapped(const Grid& grid) const {
    const charts::TempoMap& tempo = grid.chart.tempo;
    std::vector<charts::TypedNote> played;
    for (const Press& press : presses_) {
        if (const auto line = line_of_press(press.time, grid); line && press.lane < grid.chart.lanes.count) {
            const SongTime let_go_at = std::min(press.time + press.length, grid.loop.to.value_or(time_limit));
            const SongTime end =
                press.length > SongTime{} ? nearest_line(tempo, let_go_at, grid.step) : *line;
            played.push_back(
                {.time = *line, .length = std::max(end - *line, SongTime{}), .lane = press.lane});
        }
    }
    std::ranges::sort(played, {}, [](const charts::TypedNote& note) {
        return std::tuple(note.time, note.lane, -note.length);
    });

    TappedPart part;
    std::array<std::optional<std::size_t>, charts::limits::lanes> latest{};
    for (const charts::TypedNote& note : played) {
        std::optional<std::size_t>& in_lane = latest.at(static_cast<std::size_t>(note.lane));
        charts::TypedNote* before = in_lane ? &part.notes[*in_lane] : nullptr;
        if (before != nullptr && before->time == note.time) {
            ++part.merged;
            continue;
        }
        if (before != nullptr && before->time + before->length >= note.time) {
            before->length = std::max(line_before(tempo, note.time, grid.step) - before->time, SongTime{});
        }
        in_lane = part.notes.size();
        part.notes.push_back(note);
    }
    return part;
}

} // namespace tutti::app
