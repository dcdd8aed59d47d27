// Moves the notes of a chart that is in memory.

#include "game/play/arranging/dealer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::play {
namespace {

/// Notes that a pair of thumbs plays without a break.
using Figure = std::span<charts::Note>;

/// A move that keeps a shape: reversed from left to right, or not, and then sideways.
struct LaneMove {
    bool reverses = false;
    float shift = 0;

    float operator()(float lane) const { return reverses ? shift - lane : shift + lane; }
    charts::Direction operator()(charts::Direction way) const {
        using enum charts::Direction;
        return !reverses ? way : way == left ? right : way == right ? left : way;
    }
};

void move_note(charts::Chart& chart, charts::Note& note, LaneMove move) {
    note.lane = move(note.lane);
    if (const charts::NoteDetails& written = chart.details_of(note);
        written.path.empty() && move(written.direction) == written.direction) {
        return;
    }
    charts::NoteDetails details = chart.details_of(note);
    details.direction = move(details.direction);
    for (charts::Node& node : details.path) {
        node.lane = move(node.lane);
        node.direction = move(node.direction);
    }
    note.details = chart.add_details(std::move(details));
}

Figure first_figure(const charts::Chart& chart, Figure notes) {
    // One sweep of a finger takes a whole chain of swings.
    constexpr SongTime one_sweep = std::chrono::milliseconds(500);
    std::size_t size = 0;
    for (SongTime until = SongTime::min(); size < notes.size() && (size == 0 || notes[size].time < until);
         ++size) {
        until = std::max(until, notes[size].end() +
                                    (chart.details_of(notes[size]).swing ? one_sweep : one_movement));
    }
    return notes.first(size);
}

/// The leftmost and rightmost lanes that a note touches.
std::pair<float, float> reach_of(const charts::Chart& chart, const charts::Note& note) {
    const charts::NoteDetails& details = chart.details_of(note);
    const auto beside = static_cast<float>(details.width - 1);
    float left = note.lane - (details.direction == charts::Direction::left ? beside : 0);
    float right = note.lane + (details.direction == charts::Direction::right ? beside : 0);
    for (const charts::Node& node : details.path) {
        left = std::min(left, node.lane);
        right = std::max(right, node.lane);
    }
    return {left, right};
}

/// Whether to part its notes would break a shape, or make the thumbs cross.
bool keeps_its_shape(const charts::Chart& chart, Figure figure) {
    SongTime held_until = SongTime::min();
    SongTime held_from = SongTime::min();
    for (const charts::Note& note : figure) {
        const auto [left, right] = reach_of(chart, note);
        if (left != right || left != std::round(left) || chart.details_of(note).swing ||
            (note.time > held_from && note.time <= held_until)) {
            return true;
        }
        if (note.hold) {
            held_from = note.time;
            held_until = std::max(held_until, note.end());
        }
    }
    return false;
}

/// Any of the moves by whole lanes that keep it on the playfield.
LaneMove move_for(const charts::Chart& chart, Figure figure, std::uint32_t seed, std::uint64_t draw) {
    const auto last = static_cast<float>(chart.lanes.count - 1);
    float left = last;
    float right = 0;
    for (const charts::Note& note : figure) {
        const auto reach = reach_of(chart, note);
        left = std::min(left, reach.first);
        right = std::max(right, reach.second);
    }
    const float room_left = std::floor(std::max(left, 0.0F));
    const float room_right = std::floor(std::max(last - right, 0.0F));
    const std::size_t choice = drawn(seed, draw, 2 * static_cast<std::size_t>(room_left + room_right + 1));
    const std::size_t place = choice / 2;
    const float shift = static_cast<float>(place) - room_left;
    return choice % 2 == 0 ? LaneMove{false, shift} : LaneMove{true, last - shift};
}

} // namespace

charts::Chart arranged(charts::Chart chart, Arrangement arrangement) {
    if (arrangement.kind == Arrangement::Kind::written) {
        return chart;
    }
    const bool shuffles = arrangement.kind == Arrangement::Kind::shuffle;
    Dealer dealer(chart.lanes, arrangement);
    if (chart.notes->in_memory().empty()) {
        chart.notes = dealt_stream(chart.notes, dealer, shuffles);
        return chart;
    }
    std::vector<charts::Note> notes(chart.notes->in_memory().begin(), chart.notes->in_memory().end());
    for (std::size_t index = 0; index < notes.size();) {
        const Figure rest = Figure(notes).subspan(index);
        const Figure figure = chart.lanes.thumbs ? first_figure(chart, rest) : rest;
        std::optional<LaneMove> whole;
        if (std::ranges::count(figure, charts::NoteKind::ensemble, &charts::Note::kind) > 0) {
            whole.emplace();
        } else if (chart.lanes.thumbs && keeps_its_shape(chart, figure)) {
            // Under `random`, a figure that comes again looks the same again.
            whole = move_for(chart, figure, arrangement.seed, shuffles ? index : 0);
        }
        for (charts::Note& note : figure) {
            move_note(chart, note,
                      whole ? *whole : LaneMove{false, dealer.lane_for(note, index) - note.lane});
            ++index;
        }
    }
    chart.notes = charts::store_notes(std::move(notes), chart.notes->summary().last);
    return chart;
}

} // namespace tutti::play
