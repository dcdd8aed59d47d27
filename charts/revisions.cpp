#include "charts/revisions.h"

#include "charts/note_stream.h"

#include <algorithm>
#include <concepts>
#include <functional>
#include <tuple>

namespace tutti::charts {
namespace {

/// Stands for "no difference", and is later than any.
constexpr SongTime nowhere = SongTime::max();

/// The members of a plain struct, so that actions can be compared without naming each.
template <typename Plain>
auto members_of(const Plain& plain) {
    if constexpr (requires { Plain{{}, {}, {}, {}, {}}; }) {
        const auto& [first, second, third, fourth, fifth] = plain;
        return std::tie(first, second, third, fourth, fifth);
    } else if constexpr (requires { Plain{{}, {}, {}, {}}; }) {
        const auto& [first, second, third, fourth] = plain;
        return std::tie(first, second, third, fourth);
    } else if constexpr (requires { Plain{{}, {}, {}}; }) {
        const auto& [first, second, third] = plain;
        return std::tie(first, second, third);
    } else if constexpr (requires { Plain{{}, {}}; }) {
        const auto& [first, second] = plain;
        return std::tie(first, second);
    } else {
        const auto& [only] = plain;
        return std::tie(only);
    }
}

template <typename Value>
bool same_value(const Value& a, const Value& b) {
    if constexpr (std::equality_comparable<Value>) {
        return a == b;
    } else {
        const auto same_as = [&b](const auto&... ours) {
            return std::apply([&](const auto&... theirs) { return (same_value(ours, theirs) && ...); },
                              members_of(b));
        };
        return std::apply(same_as, members_of(a));
    }
}

constexpr auto same_members = [](const auto& a, const auto& b) { return same_value(a, b); };

bool same_action(const Action& a, const Action& b) {
    const auto same_as_b = [&b]<typename Kind>(const Kind& action) {
        return std::holds_alternative<Kind>(b) && same_members(action, std::get<Kind>(b));
    };
    return std::visit(same_as_b, a);
}

bool same_event(const Event& a, const Event& b) {
    return a.time == b.time && a.name == b.name && a.values == b.values &&
           std::ranges::equal(a.actions, b.actions, same_action);
}

bool same_note(const Chart& before, const Note& a, const Chart& after, const Note& b) {
    const auto of_note = [](const Note& note) {
        return std::make_tuple(note.time, note.length, note.lane, note.kind, note.side, note.hold, note.roll,
                               note.fake, note.skill);
    };
    const auto of_details = [](const NoteDetails& details) {
        return std::tie(details.variant, details.group, details.speed, details.sounds, details.animation,
                        details.direction, details.width, details.colour, details.hold_style,
                        details.visibility, details.gesture, details.swing, details.star, details.token,
                        details.charge, details.lethal);
    };
    const auto of_node = [](const Node& node) {
        return std::tie(node.time, node.lane, node.kind, node.direction, node.skill, node.group);
    };
    return of_note(a) == of_note(b) && of_details(before.details_of(a)) == of_details(after.details_of(b)) &&
           std::ranges::equal(before.details_of(a).path, after.details_of(b).path, {}, of_node, of_node);
}

SongTime where_notes_part(const Chart& before, const Chart& after) {
    constexpr NoteIndex most_compared = 4'000'000;
    NoteStream a(*before.notes);
    NoteStream b(*after.notes);
    for (; a.peek() != nullptr && b.peek() != nullptr && same_note(before, *a.peek(), after, *b.peek());
         a.pop(), b.pop()) {
        if (a.index() == most_compared) {
            return nowhere;
        }
    }
    const auto next_time = [](const NoteStream& notes) {
        return notes.peek() != nullptr ? notes.peek()->time : nowhere;
    };
    return std::min(next_time(a), next_time(b));
}

/// Both lists are in time order.
template <typename List, typename Same, typename TimeOf>
SongTime where_lists_part(const List& before, const List& after, Same same, TimeOf time_of) {
    const auto [a, b] = std::ranges::mismatch(before, after, same);
    return std::min(a == before.end() ? nowhere : std::invoke(time_of, *a),
                    b == after.end() ? nowhere : std::invoke(time_of, *b));
}

SongTime where_curves_part(const Curve& before, const Curve& after) {
    return where_lists_part(before.pieces(), after.pieces(), same_members, &Curve::Piece::start);
}

} // namespace

std::optional<SongTime> first_difference(const Chart& before, const Chart& after) {
    SongTime first = std::min({
        where_notes_part(before, after),
        where_lists_part(before.events, after.events, same_event, &Event::time),
        where_lists_part(before.tempo.segments(), after.tempo.segments(), same_members,
                         [](const TempoSegment& segment) { return from_seconds(segment.seconds); }),
        where_lists_part(before.tempo.meters(), after.tempo.meters(), same_members,
                         [&](const Meter& meter) { return after.tempo.time_at(meter.beat); }),
        where_curves_part(before.scroll.scale, after.scroll.scale),
    });
    const std::size_t groups = std::min(before.scroll.groups.size(), after.scroll.groups.size());
    for (std::size_t group = 0; group < groups; ++group) {
        for (const auto curve : {&ScrollGroup::position, &ScrollGroup::scale}) {
            first = std::min(first, where_curves_part(before.scroll.groups[group].*curve,
                                                      after.scroll.groups[group].*curve));
        }
    }
    return first == nowhere ? std::nullopt : std::optional(first);
}

ChartIdentity::ChartIdentity(const Song& song, std::size_t index)
    : files_(song.charts.at(index).files), style_(song.charts[index].style),
      difficulty_(song.charts[index].difficulty), name_(song.charts[index].name), index_(index) {}

std::size_t ChartIdentity::find_in(const Song& song) const {
    const auto likeness = [&](const Chart& chart) {
        const auto distance = std::abs(&chart - song.charts.data() - static_cast<std::ptrdiff_t>(index_));
        return std::tuple(chart.files == files_, chart.style == style_, chart.difficulty == difficulty_,
                          chart.name == name_, -distance);
    };
    return static_cast<std::size_t>(std::ranges::max_element(song.charts, {}, likeness) -
                                    song.charts.begin());
}

} // namespace tutti::charts
