#include "game/games/dance/club.h"
#include "game/games/dance/game.h"
#include "game/games/dance/skin.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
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

/// The most of the screen's width that the player takes beside an opponent.
constexpr float share_beside_opponent = 0.56F;
/// The default speed scrolls the main tempo about as fast as this one at 1x: a second from edge to line.
constexpr double comfortable_bpm = 420;
/// In arrow heights. Of notes closer than this in one lane, one is drawn.
constexpr float closest_notes = 1.0F / 7;

float between_panels(Vec2 screen) {
    return screen.x - 2 * panel_width * theme::scale_of(screen);
}

class DancePlayfield final : public columns::ColumnPlayfield {
public:
    explicit DancePlayfield(const charts::Chart& chart)
        : ColumnPlayfield(chart), pad_(chart),
          main_bpm_(chart.tempo.main_bpm(chart.notes->summary().first, chart.notes->summary().last)),
          usual_speed_(dance_speeds(chart).usual) {
        wear(make_skin(pad_));
    }

    Viewport viewport(Vec2 size, const Look& look) const override {
        const columns::Layout lanes = layout(size, look);
        const float arrows = std::abs(lanes.track(0).travel) / arrow_height(size, lanes.track(0).pitch);
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{usual_speed_});
        const double units_per_beat = speed.constant ? 60 : chart().scroll.units_per_second * 60 / main_bpm_;
        return {.reach = arrows * units_per_beat / speed.value * look.rate,
                .by_time = speed.constant,
                .behind = lanes.behind(),
                .grain = closest_notes / arrows};
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const float scale = theme::scale_of(size);
        const columns::Layout lanes = layout(size, look);
        const columns::Track& player = lanes.track(0);
        // The combo stands beside the lanes, unless they or an opponent's have taken the room.
        constexpr float combo_room = 200;
        const float aside = player.width() / 2 + combo_room / 2 * scale;
        const bool has_room = lanes.tracks().size() <= 2 && player.width() + 2 * combo_room * scale < size.x;
        const Vec2 judgement = player.origin + Vec2(0, (look.downscroll ? -270.0F : 216.0F) * scale);
        const float bar_inset = screen_margin / 2 * scale;
        return {.judgement = judgement,
                .combo = judgement + (has_room ? Vec2(aside, 0) : Vec2(0, 54 * scale)),
                .hit_error_bar = {size.x / 2, look.downscroll ? size.y - bar_inset : bar_inset},
                .callout_size = 0.75F,
                .panels_at_bottom = look.downscroll && (is_under_panels(size) || has_opponent())};
    }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        draw_club(canvas, frame, still_scenery_);
    }

private:
    columns::Layout layout(Vec2 size, const Look& look) const override {
        const float scale = theme::scale_of(size);
        const bool under_panels = is_under_panels(size);
        const float widest =
            has_opponent() ? size.x * share_beside_opponent : size.x - 2 * screen_margin * scale;
        const float room = under_panels ? widest : std::min(widest, between_panels(size));
        const float pitch =
            std::min((pad_.has_bars() ? full_bar : full_arrow) * scale, room / lanes_shown(chart().lanes));
        const float height = arrow_height(size, pitch);
        return {chart().lanes,
                size,
                {.pitch = pitch,
                 .inset = (under_panels ? panel_depth : screen_margin) * scale + height / 2,
                 .opponents_inset = panel_depth * scale + height / 2,
                 .overhang = 0.6F * height,
                 .falling = look.downscroll}};
    }

    bool has_opponent() const { return !chart().lanes.shared && chart().lanes.sides > 1; }

    /// The lanes reach under the HUD's panels, so the receptors stand clear of them.
    bool is_under_panels(Vec2 size) const {
        return between_panels(size) / lanes_shown(chart().lanes) <
               (pad_.has_bars() ? smallest_bar : smallest_arrow) * theme::scale_of(size);
    }

    /// The distance of one beat at 1x.
    float arrow_height(Vec2 size, float pitch) const {
        return pad_.has_bars() ? full_arrow * theme::scale_of(size) : pitch;
    }

    Pad pad_;
    double main_bpm_;
    double usual_speed_;
    engine::Layer still_scenery_;
};

} // namespace

SpeedRange dance_speeds(const charts::Chart& chart) {
    SpeedRange range;
    const charts::NoteSummary& notes = chart.notes->summary();
    const double ideal = comfortable_bpm / chart.tempo.main_bpm(notes.first, notes.last);
    range.usual =
        ideal < range.lowest ? ideal : std::min(std::round(ideal / range.step) * range.step, range.highest);
    range.lowest = std::min(range.lowest, range.usual);
    return range;
}

std::unique_ptr<Playfield> make_dance_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                                const Playfield* /*before*/) {
    return std::make_unique<DancePlayfield>(chart);
}

} // namespace tutti::games::dance
