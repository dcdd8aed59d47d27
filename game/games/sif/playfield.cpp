#include "game/games/sif/game.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/feedback.h"
#include "game/playfields/idol/fan_playfield.h"

namespace tutti::games::sif {

namespace {

Fan::Measures own_fan(Vec2 screen) {
    const float unit = std::min(screen.x / 960, screen.y / 640);
    return {.centre = screen / 2.0F + Vec2(0, -160) * unit,
            .radius = 400 * unit,
            .spread = game.touch.spread,
            .note_size = 128 * unit,
            .scale_at = [](float approach) { return std::max(1 - approach, 0.0F); },
            .distance_at = [](float approach) { return 1 - approach; }};
}

Fan::Measures simulator_fan(Vec2 screen) {
    const float unit = simulator_unit(screen);
    return {.centre = screen / 2.0F + Vec2(0, 0.225F - 0.5F) * unit,
            .radius = 0.625F * unit,
            .spread = game.touch.spread,
            .note_size = 0.17F * unit,
            .scale_at = [](float approach) { return std::max(1 - 0.95F * approach, 0.0F); },
            .distance_at = [](float approach) { return (0.625F - 0.6F * approach) / 0.625F; }};
}

/// A pair of quavers where the notes come from, which sends out a ripple on each beat.
void draw_source(Canvas& canvas, const Frame& frame, Vec2 centre, float size) {
    const float phase = phase_of(frame.beat);
    draw_whole_band(canvas, {.centre = centre,
                             .radius = size * (0.5F + 0.45F * ease_out(phase)),
                             .thickness = size * 0.05F * (1 - phase),
                             .colour = theme::pink.lighter(0.4F)});
    const auto placed =
        canvas.transform({.translate = centre, .zoom = size / 100 * (1 + 0.08F * beat_pulse(frame.beat))});
    canvas.circle({}, 46,
                  {.fill = theme::panel, .fill_to = theme::night, .outline = {theme::ink_soft, 2.5F}});
    const Paint ink{.fill = theme::ink};
    for (const Vec2 head : {Vec2(-15, 18), Vec2(11, 13)}) {
        canvas.shape(Shape::ellipse, Rect::around(head, {19, 14}), {.fill = theme::ink, .rotation = -0.35F});
        canvas.line(head + Vec2(7, -2), head + Vec2(7, -36), 4, ink);
    }
    canvas.line({-6.5F, -17}, {16.5F, -22}, 8, ink);
}

class SifPlayfield final : public FanPlayfield {
public:
    explicit SifPlayfield(const charts::Chart& source)
        : FanPlayfield(source, {.scenery = starlit_stage,
                                .usual_speed = speeds.usual,
                                .behind = -0.35F,
                                .grain = 1.0F / 48,
                                .ribbon_width = 124.0F / 128,
                                .underlay_over_cast = usual_shade}),
          medallions_(end_lane()) {}

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const Fan lanes = fan(size);
        // All three go above the source, which notes leave sideways and downward.
        const float unit = hud_scale(size, look);
        const float source_top = lanes.centre().y - lanes.radius() * 0.09F;
        const Vec2 above(size.x / 2, std::max(source_top - 38 * unit, 72 * unit));
        const Vec2 aside(190 * unit, 0);
        return {.judgement = above,
                .combo = above + Vec2(aside.x - 14 * unit, 6 * unit),
                .hit_error_bar = above - aside,
                .callout_size = source_top < 110 * unit ? 0.8F : 1};
    }

    void draw_hud(HudFrame& hud) override { draw_gauges(hud); }

    /// Where the callouts have little room, the top lane runs where the caption would be.
    void draw_combo(const HudFrame& hud, Vec2 centre) override {
        draw_combo_count(hud, centre, hud.layout.callout_size == 1);
    }

private:
    Fan fan(Vec2 size) const override {
        return {is_on_track(chart()) ? simulator_fan(size) : own_fan(size), chart().lanes};
    }

    double approach_seconds(double setting) const override {
        return setting < 6 ? 1.9 - 0.15 * setting : 1.6 - 0.1 * setting;
    }

    Colour usual_colour(const NoteSprite& sprite) const override {
        // Smile, pure and cool, then the simulators' further colours.
        constexpr std::array attributes{theme::pink, theme::mint,   theme::cyan,
                                        theme::gold, theme::violet, theme::coral};
        if (const std::size_t attribute = sprite.owner->details->colour; attribute > 0) {
            return attributes.at((attribute - 1) % attributes.size());
        }
        if (sprite.role == NoteRole::flick) {
            return theme::pink;
        }
        return sprite.owner->note.hold ? theme::mint : theme::cyan;
    }

    void draw_still_lanes(Canvas& canvas, const Frame& frame) override {
        const Fan lanes = fan(frame.size);
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const Spot target = lanes.spot(static_cast<float>(lane), 0);
            // On whole pixels, so that the stored picture stays sharp.
            const Vec2 corner(std::floor(target.centre.x - target.size / 2) - 1,
                              std::floor(target.centre.y - target.size / 2) - 1);
            const Rect area = Rect::between(corner, corner + std::ceil(target.size) + 3.0F);
            canvas.layer(medallions_[lane], area, {}, [&] { draw_medallion(canvas, target, lane); });
        }
    }

    void draw_lanes(Canvas& canvas, const Frame& frame) override {
        const Fan lanes = fan(frame.size);
        draw_lane_lights(canvas, frame, theme::pink.lighter(0.4F));
        draw_source(canvas, frame, lanes.centre(), lanes.radius() * 0.17F);
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const Spot target = lanes.spot(static_cast<float>(lane), 0);
            const float level = lane_light_level(frame, frame.play.lanes[0].at(lane));
            if (level > 0) {
                const float thickness = target.size * 0.06F * level;
                draw_whole_band(canvas, {.centre = target.centre,
                                         .radius = (target.size - thickness) / 2,
                                         .thickness = thickness,
                                         .colour = theme::ink});
            }
        }
    }

    void draw_whole_note(Canvas& canvas, const NoteArt& art) const override { paint_note(canvas, art); }

    std::vector<engine::Layer> medallions_;
};

} // namespace

std::unique_ptr<Playfield> make_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                          const Playfield* /*before*/) {
    return std::make_unique<SifPlayfield>(chart);
}

} // namespace tutti::games::sif
