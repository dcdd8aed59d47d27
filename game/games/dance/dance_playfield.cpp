#include "game/games/dance/club.h"
#include "game/games/dance/game.h"
#include "game/games/dance/gauges.h"
#include "game/games/dance/skin.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/playfields/hud/feedback.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
namespace {

// In pixels of a 720-high screen.
constexpr float full_arrow = 92;
constexpr float full_bar = 76;
/// Lanes shrink to this before they spread under the HUD's panels.
constexpr float smallest_arrow = 68;
constexpr float smallest_bar = 52;
constexpr float screen_margin = 40;
// In the HUD's units.
constexpr float panel_width = 284;
constexpr float panel_depth = 114;
constexpr float life_bar_depth = 48;

/// The most of the screen's width that the player takes beside an opponent.
constexpr float share_beside_opponent = 0.56F;
/// The default speed scrolls the main tempo about as fast as this one at 1x: a second from edge to line.
constexpr double comfortable_bpm = 420;
/// In arrow heights. Of notes closer than this in one lane, one is drawn.
constexpr float closest_notes = 1.0F / 7;

float between_panels(Vec2 screen, const Look& look) {
    return screen.x - 2 * panel_width * hud_scale(screen, look);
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
        const float arrows = std::abs(lanes.track(0).travel) / beat_length(size, look);
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{usual_speed_});
        const double units_per_beat = speed.constant ? 60 : chart().scroll.units_per_second * 60 / main_bpm_;
        return {.reach = arrows * units_per_beat / speed.value * look.rate,
                .by_time = speed.constant,
                .behind = lanes.behind(),
                .grain = closest_notes / arrows};
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        constexpr float slant = 0.2F;
        const float unit = hud_scale(size, look);
        const columns::Track player = layout(size, look).track(0);
        if (is_under_panels(size, look)) {
            // Between the life bar and the receptors.
            const Vec2 row(size.x / 2, look.downscroll ? size.y - 72 * unit : 68 * unit);
            return {.judgement = row - Vec2(96 * unit, 0),
                    .combo = row + Vec2(96 * unit, 0),
                    .hit_error_bar = row + Vec2(-96, 34) * unit,
                    .callout_size = 0.75F,
                    .callout_slant = slant,
                    .panels_at_bottom = look.downscroll};
        }
        const Vec2 aside = player.origin + Vec2(player.width() / 2 + (callout_extent.x / 2 + 14) * unit,
                                                (look.downscroll ? -200.0F : 90.0F) * unit);
        return {.judgement = aside,
                .combo = aside + Vec2(0, 70 * unit),
                .hit_error_bar = aside + Vec2(0, 126 * unit),
                .callout_slant = slant,
                .panels_at_bottom = look.downscroll && has_opponent()};
    }

    void draw_hud(HudFrame& hud) override {
        const Vec2 size = hud.frame.size;
        const float lanes_width = layout(size, hud.frame.look).track(0).width();
        draw_life_bar(hud, std::min(lanes_width, between_panels(size, hud.frame.look)) / hud.scale);
        draw_percentage(hud);
        if (!is_under_panels(size, hud.frame.look) && !has_opponent()) {
            draw_step_counts(hud);
            if (pad_.is_pump()) {
                draw_pump_pad(hud, pad_, chart().lanes);
            }
        }
    }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        draw_club(canvas, frame, still_scenery_);
    }

private:
    columns::Layout layout(Vec2 size, const Look& look) const override {
        const float unit = hud_scale(size, look);
        const float pitch = pitch_of(size, look, look.note_size);
        const float height = pad_.has_bars() ? beat_length(size, look) : pitch;
        return {chart().lanes,
                size,
                {.pitch = pitch,
                 .inset = (is_under_panels(size, look) ? panel_depth : life_bar_depth) * unit + height / 2,
                 .opponents_inset = panel_depth * unit + height / 2,
                 .overhang = 0.6F * height,
                 .falling = look.downscroll}};
    }

    bool has_opponent() const { return !chart().lanes.shared && chart().lanes.sides > 1; }

    /// The lanes reach under the HUD's panels, so the receptors stand clear of them.
    bool is_under_panels(Vec2 size, const Look& look) const {
        return between_panels(size, look) / lanes_shown(chart().lanes) <
               (pad_.has_bars() ? smallest_bar : smallest_arrow) * theme::scale_of(size);
    }

    float pitch_of(Vec2 size, const Look& look, float note_size) const {
        const float scale = theme::scale_of(size);
        const float widest =
            has_opponent() ? size.x * share_beside_opponent : size.x - 2 * screen_margin * scale;
        const float room =
            is_under_panels(size, look) ? widest : std::min(widest, between_panels(size, look));
        const float most = room / lanes_shown(chart().lanes);
        return std::min(std::min((pad_.has_bars() ? full_bar : full_arrow) * scale, most) * note_size, most);
    }

    /// The distance of one beat at 1x: an arrow of the usual size.
    float beat_length(Vec2 size, const Look& look) const {
        return pad_.has_bars() ? full_arrow * theme::scale_of(size) : pitch_of(size, look, 1);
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
