#include "game/playfields/notes/ribbon_points.h"

namespace tutti::playfields {

std::array<SongTime, 2> farthest_turns(const charts::Curve& curve, SongTime from, SongTime to) {
    constexpr std::ptrdiff_t most_bends = 4096;
    const std::span<const charts::Curve::Piece> pieces = curve.pieces();
    const auto first = std::ranges::upper_bound(pieces, from, {}, &charts::Curve::Piece::start);
    const auto end = first + std::min(pieces.end() - first, most_bends);

    charts::Curve::Piece lowest{from, std::min(curve.at(from), curve.at(to))};
    charts::Curve::Piece highest{from, std::max(curve.at(from), curve.at(to))};
    for (auto bend = first; bend != end && bend->start < to; ++bend) {
        lowest = bend->value < lowest.value ? *bend : lowest;
        highest = bend->value > highest.value ? *bend : highest;
    }
    return {std::min(lowest.start, highest.start), std::max(lowest.start, highest.start)};
}

} // namespace tutti::playfields
