#include "game/games/funkin/strumlines.h"

#include "charts/chart.h"
#include "game/ui/theme.h"

namespace tutti::playfields::funkin {
namespace {

// In pixels of a 720-high screen.
constexpr float full_pitch = 112;
constexpr float receptor_inset = 106;
constexpr float room_for_line = 640;
/// How much of its room a strumline may fill.
constexpr float fullness = 0.86F;

} // namespace

Strumlines::Strumlines(const charts::Lanes& lanes, engine::Vec2 screen, const Look& look)
    : count_(lanes.shared ? 1 : std::clamp(lanes.sides, 1, most)), shared_(lanes.shared),
      centred_(count_ == 1 || look.middle_scroll), middle_lane_(static_cast<float>(lanes.count - 1) / 2) {
    const float scale = theme::scale_of(screen);
    const auto keys = static_cast<float>(std::max(lanes.count - 2 * lanes.hidden_at_edges, 1));
    const auto row_in = [&](float left, float room, float widest) {
        return Row{left + room / 2, std::min(widest * scale, room * fullness / keys)};
    };

    if (count_ == 1) {
        rows_[0] = row_in(0, screen.x, full_pitch);
    } else if (look.middle_scroll) {
        // The others shrink into the margins: left, right, then left again.
        rows_[0] = row_in(screen.x * 0.18F, screen.x * 0.64F, full_pitch);
        const float margin = (screen.x - rows_[0].pitch * (keys + 0.5F)) / 2;
        const float left_room = count_ == most ? margin / 2 : margin;
        rows_[1] = row_in(0, left_room, full_pitch / 2);
        rows_[2] = row_in(screen.x - margin, margin, full_pitch / 2);
        rows_[3] = row_in(left_room, left_room, full_pitch / 2);
    } else {
        // The opponent is on the left, the player on the right, and any others between them.
        const auto lines = static_cast<float>(count_);
        const float wanted = std::max(room_for_line, keys * full_pitch / fullness) * scale;
        const float room = std::min(screen.x / lines, wanted);
        for (int line = 0; line < count_; ++line) {
            const auto place = static_cast<float>((line + count_ - 1) % count_);
            rows_.at(line) = row_in(screen.x / 2 + (place - lines / 2) * room, room, full_pitch);
        }
    }

    const float inset = receptor_inset * scale;
    const float overhang = 0.6F * full_pitch * scale;
    const float travel = screen.y - inset + overhang;
    receptor_y_ = look.downscroll ? screen.y - inset : inset;
    travel_ = look.downscroll ? -travel : travel;
    behind_ = -(inset + overhang) / travel;
}

Spot Strumlines::spot(int side, float lane, float approach) const {
    const Row& row = rows_.at(std::clamp(line_of(side), 0, count_ - 1));
    return {{row.centre + (lane - middle_lane_) * row.pitch, receptor_y_ + approach * travel_}, row.pitch};
}

} // namespace tutti::playfields::funkin
