#include "game/games/ensemble/game.h"
#include "game/games/ensemble/show.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/idol/fan_playfield.h"

namespace tutti::games::ensemble {

namespace {

float scale_at(float approach) {
    return std::pow(3.0F, -bounded(approach));
}

float distance_at(float approach) {
    return (9.5F + 105.75F * (scale_at(approach) - 1.0F / 3)) / 80;
}

/// The arc of `fan` between two lanes.
ArcBand band_between(const Fan& fan, float from_lane, float to_lane, float radius, float thickness,
                     Colour colour) {
    return {.centre = fan.centre(),
            .radius = radius,
            .thickness = thickness,
            .start = fan.angle_of(from_lane),
            .sweep = fan.angle_of(to_lane) - fan.angle_of(from_lane),
            .colour = colour};
}

class EnsemblePlayfield final : public FanPlayfield {
public:
    // A reversed scroll brings notes in from outside the ring, so the viewport reaches the screen's corners.
    explicit EnsemblePlayfield(const charts::Chart& source)
        : FanPlayfield(source, {.scenery = arena,
                                .usual_speed = speeds.usual,
                                .behind = -0.6F,
                                .grain = 1.0F / 56,
                                .ribbon_width = 11.2F / 13,
                                .key_hint_approach = 0.075F,
                                .underlay_over_cast = usual_shade}) {}

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const Fan lanes = fan(size);
        const auto from_centre = [&](Vec2 radii) { return lanes.centre() + radii * lanes.radius(); };
        // The judgement goes between the voltage and the place where notes appear, if there is room.
        const float unit = hud_scale(size, look);
        const float first_seen = lanes.centre().y + lanes.radius_at(1) / 2 - lanes.note_size() / 6;
        const bool has_room = first_seen > 88 * unit;
        const Vec2 under_voltage(size.x / 2,
                                 has_room ? std::max(first_seen - 40 * unit, 68 * unit) : 54 * unit);
        const Vec2 aside = from_centre({-0.82F, 0.24F});
        return {.judgement = has_room ? under_voltage : aside,
                .combo = from_centre({0.82F, 0.24F}),
                .hit_error_bar = has_room ? aside : under_voltage,
                .callout_size = has_room ? 1 : 0.85F,
                .callout_slant = 0.25F};
    }

    void draw_performers(Canvas& canvas, const Frame& frame) override {
        if (const float show = show_share(chart(), frame); show > 0) {
            draw_finale(canvas, frame, show);
        }
    }

    void draw_hud(HudFrame& hud) override { draw_gauges(hud, chart()); }

    float hud_opacity(const Frame& frame) const override { return 1 - show_share(chart(), frame); }

private:
    Fan fan(Vec2 size) const override {
        const float unit = std::min(size.x / 173.2F, size.y / 100);
        return {{size / 2.0F + Vec2(0, -40) * unit, 80 * unit, game.touch.spread, 13 * unit, scale_at,
                 distance_at},
                chart().lanes};
    }

    double approach_seconds(double setting) const override { return 5 / setting; }

    Colour usual_colour(const NoteSprite& sprite) const override {
        if (sprite.role == NoteRole::flick) {
            // By `Direction`.
            constexpr std::array colours{theme::pink, theme::violet, flick_orange, theme::pink, theme::mint};
            return colours.at(static_cast<std::size_t>(sprite.direction));
        }
        if (sprite.skill) {
            return theme::mint;
        }
        return sprite.owner->note.hold ? theme::gold : theme::cyan;
    }

    void draw_still_lanes(Canvas& canvas, const Frame& frame) override {
        if (frame.look.key_colour) {
            return;
        }
        const Fan lanes = fan(frame.size);
        const float pixel = theme::scale_of(frame.size);
        ArcBand aura = band_between(lanes, static_cast<float>(first_lane()) - 0.7F,
                                    static_cast<float>(end_lane()) - 0.3F, lanes.radius(), 44 * pixel,
                                    theme::cyan.faded(0.3F));
        aura.taper = 0.1F;
        draw_arc_glow(canvas, aura);
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const auto middle = static_cast<float>(lane);
            const Vec2 start = lanes.point(middle, lanes.radius_at(1));
            const Vec2 target = lanes.point(middle, lanes.radius());
            const Vec2 half = engine::direction(lanes.angle_of(middle) + engine::quarter_turn) * pixel;
            canvas.ribbon(std::array<RibbonPoint, 2>{
                {{start - half / 2.0F, start + half / 2.0F, theme::ink_soft.faded(0)},
                 {target - half, target + half, theme::ink_soft.faded(0.22F)}}});
            canvas.glow(target, lanes.note_size() * 0.45F, theme::cyan.faded(0.8F));
        }
    }

    void draw_lanes(Canvas& canvas, const Frame& frame) override {
        const Fan lanes = fan(frame.size);
        const float pixel = theme::scale_of(frame.size);
        draw_lane_lights(canvas, frame, theme::cyan);
        draw_ring(canvas, frame, lanes);
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const Vec2 target = lanes.point(static_cast<float>(lane), lanes.radius());
            const float level = lane_light_level(frame, frame.play.lanes[0].at(lane));
            const float radius = lanes.note_size() * (0.24F + 0.08F * level);
            canvas.circle(
                target, radius,
                {.fill = mix(theme::dusk, theme::cyan, level * 1.5F), .outline = {theme::ink, 3 * pixel}});
            canvas.circle(target, radius * 0.28F, {.fill = theme::ink});
        }
    }

    /// In Ensemble time, gold spreads from its middle as the gauge fills.
    void draw_ring(Canvas& canvas, const Frame& frame, const Fan& lanes) const {
        const float pixel = theme::scale_of(frame.size);
        const auto first = static_cast<float>(first_lane());
        const auto last = static_cast<float>(end_lane() - 1);
        const bool finale = is_ensemble_time(chart(), frame);
        const auto band = [&](float overhang, float thickness, Colour colour) {
            return band_between(lanes, first - overhang, last + overhang, lanes.radius(), thickness * pixel,
                                colour);
        };
        ArcBand line =
            band(0.5F, 4 + 2 * beat_pulse(frame.beat), finale ? theme::pink.lighter(0.4F) : theme::ink);
        line.taper = frame.look.key_colour ? 0 : 0.05F;
        draw_arc_band(canvas, line);
        if (finale) {
            const auto gauge = static_cast<float>(std::min(frame.play.extras.ensemble_gauge, 1.0));
            draw_arc_band(canvas, band((gauge - 1) * (last - first) / 2, 10, theme::gold),
                          {.edge = {theme::coral, 3 * pixel}});
        }
    }

    void draw_link(Canvas& canvas, const Frame& frame, const NoteSprite& sprite) const override {
        const Fan lanes = fan(frame.size);
        const float thickness = lanes.note_size() * lanes.scale_at(sprite.approach) * 0.06F;
        draw_arc_band(canvas,
                      band_between(lanes, sprite.partner->lane, sprite.lane, lanes.radius_at(sprite.approach),
                                   thickness, theme::cyan.lighter(0.7F)));
    }

    void draw_whole_note(Canvas& canvas, const NoteArt& art) const override { paint_note(canvas, art); }
};

} // namespace

std::unique_ptr<Playfield> make_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                          const Playfield* /*before*/) {
    return std::make_unique<EnsemblePlayfield>(chart);
}

} // namespace tutti::games::ensemble
