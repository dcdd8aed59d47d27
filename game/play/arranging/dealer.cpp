#include "game/play/arranging/dealer.h"

#include <algorithm>
#include <utility>

namespace tutti::play {
namespace {

/// From 0 at the left of a dance pad to 2 at its right.
int across_pad(charts::Panel panel) {
    using enum charts::Panel;
    if (panel == left || panel == down_left || panel == up_left) {
        return 0;
    }
    return panel == right || panel == down_right || panel == up_right ? 2 : 1;
}

std::uint8_t family_of(const charts::Lanes& lanes, int lane) {
    constexpr int first_loner = 64;
    const bool has_panels = std::ssize(lanes.panels) == lanes.count;
    const charts::Panel panel =
        has_panels ? lanes.panels[static_cast<std::size_t>(lane)] : charts::Panel::key;
    if (panel == charts::Panel::scratch || std::min(lane, lanes.count - 1 - lane) < lanes.hidden_at_edges) {
        return static_cast<std::uint8_t>(first_loner + lane);
    }
    // Across two pads, a step that moved sideways could be out of the other foot's reach.
    const bool has_two_pads = panel != charts::Panel::key && std::ranges::count(lanes.panels, panel) > 1;
    return static_cast<std::uint8_t>(has_two_pads ? 1 + 3 * (2 * lane / lanes.count) + across_pad(panel) : 0);
}

} // namespace

/// SplitMix64, since the standard library's distributions differ between platforms.
std::size_t drawn(std::uint32_t seed, std::uint64_t number, std::size_t count) {
    const auto mixed = [](std::uint64_t word) {
        word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9;
        word = (word ^ (word >> 27U)) * 0x94D049BB133111EB;
        return word ^ (word >> 31U);
    };
    return static_cast<std::size_t>((mixed(mixed(seed) + (number + 1) * 0x9E3779B97F4A7C15) >> 32U) * count >>
                                    32U);
}

Dealer::Dealer(const charts::Lanes& lanes, Arrangement arrangement)
    : arrangement_(arrangement),
      lanes_(static_cast<std::size_t>(std::clamp(lanes.count, 0, charts::limits::lanes))),
      shared_(lanes.shared) {
    std::vector<Column> side;
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
        side.push_back({family_of(lanes, static_cast<int>(lane)), static_cast<std::uint8_t>(lane)});
    }
    if (arrangement.kind == Arrangement::Kind::random) {
        permute_once(side);
    }
    for (int number = 0; number < (shared_ ? 1 : lanes.sides); ++number) {
        columns_.insert(columns_.end(), side.begin(), side.end());
    }
}

float Dealer::lane_for(const charts::Note& note, charts::NoteIndex index) {
    const std::size_t first = shared_ ? 0 : note.side * lanes_;
    const bool is_inside =
        note.lane >= 0 && note.lane < static_cast<float>(lanes_) && first < columns_.size();
    const std::size_t written = is_inside ? static_cast<std::size_t>(note.lane) : 0;
    if (!is_inside || static_cast<float>(written) != note.lane) {
        return note.lane;
    }
    const std::span<Column> side = std::span(columns_).subspan(first, lanes_);
    Column& column = side[written];
    if (arrangement_.kind == Arrangement::Kind::shuffle) {
        if (column.busy_until <= note.time) {
            swap_at_random(side, column, note.time, index);
        }
        column.busy_until = std::max(column.busy_until, note.end() + one_movement);
    }
    return column.played_in;
}

void Dealer::swap_at_random(std::span<Column> side, Column& column, SongTime time, std::uint64_t draw) const {
    std::array<Column*, charts::limits::lanes> free_columns{};
    std::size_t count = 0;
    for (Column& other : side) {
        if (other.family == column.family && other.busy_until <= time) {
            free_columns[count++] = &other;
        }
    }
    std::swap(column.played_in, free_columns[drawn(arrangement_.seed, draw, count)]->played_in);
}

/// Tries again if every lane stays where it was, as far as there is a choice.
void Dealer::permute_once(std::span<Column> side) const {
    constexpr std::uint64_t most_draws = 1024;
    for (std::uint64_t draw = 0; draw < most_draws && !side.empty();) {
        for (std::size_t lane = 0; lane < side.size(); ++lane) {
            swap_at_random(side.subspan(lane), side[lane], SongTime{}, draw++);
        }
        if (!std::ranges::is_sorted(side, {}, &Column::played_in)) {
            return;
        }
    }
}

} // namespace tutti::play
