#include "charts/formats/writing/scroll_changes.h"

#include <algorithm>
#include <cmath>

namespace tutti::charts {
namespace {

bool is_same_factor(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), 1.0);
}

/// Calls `visit(piece, next)` for each piece that lasts any time. `next` is null for the last.
void for_each_lasting_piece(const Curve& curve, const auto& visit) {
    const std::span<const Curve::Piece> pieces = curve.pieces();
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Curve::Piece* next = index + 1 < pieces.size() ? &pieces[index + 1] : nullptr;
        if (next == nullptr || next->start > pieces[index].start) {
            visit(pieces[index], next);
        }
    }
}

} // namespace

std::vector<ScrollSpeed> scroll_speeds(const Scroll& scroll, std::size_t group) {
    const Curve& position = scroll.groups[group].position;
    const Curve::Piece& first = position.pieces().front();
    std::vector<ScrollSpeed> speeds{{first.start, first.per_second / scroll.units_per_second}};
    for_each_lasting_piece(position, [&](const Curve::Piece& piece, const Curve::Piece* /*next*/) {
        if (const double factor = piece.per_second / scroll.units_per_second;
            !is_same_factor(factor, speeds.back().factor)) {
            speeds.push_back({piece.start, factor});
        }
    });
    return speeds;
}

double factor_at(std::span<const ScrollSpeed> speeds, SongTime time) {
    return (std::ranges::upper_bound(speeds.begin() + 1, speeds.end(), time, {}, &ScrollSpeed::time) - 1)
        ->factor;
}

bool has_jumps(const Scroll& scroll) {
    // Less than a millisecond of travel is rounding.
    const auto jumps = [&](const Curve::Piece& before, const Curve::Piece& after) {
        return std::abs(after.value - before.at(after.start)) > scroll.units_per_second / 1000;
    };
    return std::ranges::any_of(scroll.groups, [&](const ScrollGroup& group) {
        return std::ranges::adjacent_find(group.position.pieces(), jumps) != group.position.pieces().end();
    });
}

std::vector<Stretch> stretches_of(const Curve& scale) {
    std::vector<Stretch> stretches;
    double factor = 1;
    for_each_lasting_piece(scale, [&](const Curve::Piece& piece, const Curve::Piece* next) {
        if (!is_same_factor(piece.value, factor)) {
            factor = piece.value;
            stretches.push_back({piece.start, factor});
        }
        if (next != nullptr && piece.per_second != 0) {
            factor = piece.at(next->start);
            stretches.push_back({piece.start, factor, next->start - piece.start});
        }
    });
    return stretches;
}

} // namespace tutti::charts
