#include "game/games/dance/layout.h"

#include "game/ui/theme.h"

namespace tutti::playfields::dance {
namespace {

// In pixels of a 720-high screen.
constexpr float full_arrow = 92;
constexpr float full_bar = 76;
/// Lanes shrink to this before they spread under the HUD's panels.
constexpr float smallest_arrow = 68;
constexpr float smallest_bar = 52;
constexpr float panel_width = 292;
constexpr float panel_depth = 114;
constexpr float screen_margin = 40;

/// In pitches: how far a note or the cap of a hold reaches from its centre.
constexpr float note_reach = 0.6F;
constexpr float opponent_size = 0.55F;
/// The most of the screen's width that the player takes beside an opponent.
constexpr float share_beside_opponent = 0.56F;

} // namespace

Layout::Layout(engine::Vec2 screen, const Look& look, const charts::Lanes& lanes, const Pad& pad)
    : lanes_(&lanes), screen_(screen), scale_(theme::scale_of(screen)), downscroll_(look.downscroll) {
    const auto shown = static_cast<float>(std::max(lanes.count - 2 * lanes.hidden_at_edges, 1));
    const float between_panels = screen.x - 2 * panel_width * scale_;
    under_panels_ = between_panels / shown < (pad.has_bars() ? smallest_bar : smallest_arrow) * scale_;
    const float widest =
        track_count() > 1 ? screen.x * share_beside_opponent : screen.x - 2 * screen_margin * scale_;
    const float room = under_panels_ ? widest : std::min(widest, between_panels);
    const float pitch = std::min((pad.has_bars() ? full_bar : full_arrow) * scale_, room / shown);
    arrow_height_ = pad.has_bars() ? full_arrow * scale_ : pitch;

    const float inset = (under_panels_ ? panel_depth : screen_margin) * scale_ + arrow_height_ / 2;
    const float line = from_edge(inset);
    player_ = {.origin = {screen.x / 2, line},
               .middle_lane = static_cast<float>(lanes.count - 1) / 2,
               .pitch = pitch,
               .width = pitch * shown,
               .travel = from_edge(screen.y + note_reach * arrow_height_) - line};
}

Track Layout::track(int side) const {
    if (lanes_->is_human(side)) {
        return player_;
    }
    // Opponents take turns at the left and right margins, outward from the player.
    const int in_each_margin = lanes_->sides / 2;
    const int place = (side - 1) / 2;
    const float room = (screen_.x - player_.width) / 2 / static_cast<float>(in_each_margin);
    const float from_middle = player_.width / 2 + room * (static_cast<float>(place) + 0.5F);
    const float size = std::min(opponent_size, room * 0.8F / player_.width);

    Track track = player_;
    track.pitch *= size;
    track.width *= size;
    track.origin = {screen_.x / 2 + (side % 2 == 1 ? -from_middle : from_middle),
                    from_edge(panel_depth * scale_ + arrow_height_ / 2)};
    return track;
}

float Layout::behind() const {
    const float line = track(track_count() - 1).origin.y;
    return (from_edge(-note_reach * arrow_height_) - line) / player_.travel;
}

HudLayout Layout::hud() const {
    const auto upstream = [&](float distance) {
        return player_.origin + engine::Vec2(0, distance * scale_ * player_.upstream());
    };
    // The combo stands beside the lanes, unless they or an opponent's have taken the room.
    constexpr float combo_room = 200;
    const float aside = player_.width / 2 + combo_room / 2 * scale_;
    const bool has_room = track_count() <= 2 && player_.width + 2 * combo_room * scale_ < screen_.x;
    const engine::Vec2 judgement = upstream(downscroll_ ? 270 : 216);
    return {.judgement = judgement,
            .combo = judgement + (has_room ? engine::Vec2(aside, 0) : engine::Vec2(0, 54 * scale_)),
            .hit_error_bar = {screen_.x / 2, from_edge(screen_margin / 2 * scale_)},
            .callout_size = 0.75F,
            .panels_at_bottom = downscroll_ && (under_panels_ || track_count() > 1)};
}

} // namespace tutti::playfields::dance
