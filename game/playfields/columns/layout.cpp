#include "game/playfields/columns/layout.h"

namespace tutti::playfields::columns {

Spot Track::spot(float lane, float approach) const {
    Column column{.middle = lane - middle_lane};
    if (!columns.empty()) {
        const std::size_t nearest = nearest_lane(lane, columns.size());
        column = columns[nearest];
        column.middle += (lane - static_cast<float>(nearest)) * column.width;
    }
    return {origin + Vec2(column.middle * pitch, approach * travel), column.width * pitch};
}

Layout::Layout(const charts::Lanes& lanes, Vec2 screen, const Measures& measures)
    : count_(lanes.shared ? 1 : std::clamp(lanes.sides - lanes.hidden_sides, 1, measures.most_tracks)),
      shared_(lanes.shared) {
    constexpr float opponent_size = 0.55F;
    const auto from_edge = [&](float inset) { return measures.falling ? screen.y - inset : inset; };
    const std::span<const Column> columns = measures.columns;
    Track& player = tracks_[0];
    player = {.origin = {screen.x / 2, from_edge(measures.inset)},
              .pitch = measures.pitch,
              .travel = from_edge(screen.y + measures.overhang) - from_edge(measures.inset),
              .breadth =
                  columns.empty() ? lanes_shown(lanes) : 2 * columns.back().middle + columns.back().width,
              .middle_lane = static_cast<float>(lanes.count - 1) / 2,
              .columns = columns};

    // Opponents take turns at the left and right margins, outward from the player.
    const std::size_t in_each_margin = count_ / 2;
    for (std::size_t side = 1; side < count_; ++side) {
        const std::size_t place = (side - 1) / 2;
        const float room = (screen.x - player.width()) / 2 / static_cast<float>(in_each_margin);
        const float from_middle = player.width() / 2 + room * (static_cast<float>(place) + 0.5F);
        Track& track = tracks_.at(side) = player;
        track.pitch *= std::min(opponent_size, room * 0.8F / player.width());
        track.origin = {screen.x / 2 + (side % 2 == 1 ? -from_middle : from_middle),
                        from_edge(measures.opponents_inset)};
    }
    behind_ = (from_edge(-measures.overhang) - tracks().back().origin.y) / player.travel;
}

} // namespace tutti::playfields::columns
