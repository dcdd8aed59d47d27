#include "game/games/bandori/game.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/idol/idol_playfield.h"

namespace tutti::games::bandori {

namespace {

RibbonPoint painted(const Cut& cut, Colour colour) {
    return {cut.left, cut.right, colour};
}

class BandoriPlayfield final : public IdolPlayfield {
public:
    explicit BandoriPlayfield(const charts::Chart& source)
        : IdolPlayfield(source, {.scenery = live_house,
                                 .usual_speed = speeds.usual,
                                 .behind = is_on_track(source) ? -0.12F : -0.08F,
                                 .grain = 1.0F / 160,
                                 .ribbon_width = 0.85F,
                                 .burst_squash = 0.36F,
                                 .key_hint_approach = is_on_track(source) ? -0.03F : -0.016F}) {}

    Spot spot(Vec2 size, const Look& /*look*/, int /*side*/, float lane, float approach) const override {
        return Highway(size, chart()).spot(lane, approach);
    }

    play::TouchPoint touch_point(Vec2 size, const Look& /*look*/, Vec2 pixel) const override {
        return Highway(size, chart()).touch_point(pixel);
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const float unit = hud_scale(size, look);
        const float stage_width = std::min(size.x, size.y * 16 / 9);
        // The judgement goes under the line, where notes are done with.
        const float under_line = (Highway(size, chart()).spot(0, 0).centre.y + size.y) / 2 + 10 * unit;
        return {
            .judgement = {size.x / 2, under_line},
            .combo = {size.x / 2 + stage_width * 0.11F + 110 * unit, std::max(size.y * 0.23F, 140 * unit)},
            .hit_error_bar = {size.x / 2 + 200 * unit, under_line},
            .callout_slant = 0.14F};
    }

    void draw_hud(HudFrame& hud) override { draw_gauges(hud); }

private:
    double approach_seconds(double setting) const override {
        return setting <= 11 ? (12 - setting) / 2 : (16 - setting) / 10;
    }

    Cut cut(Vec2 size, float lane, float approach, float width) const override {
        const Highway highway(size, chart());
        return highway.cut(lane - width / 2, lane + width / 2, highway.scale_at(approach));
    }

    Colour usual_colour(const NoteSprite& sprite) const override {
        if (sprite.role == NoteRole::flick) {
            if (sprite.direction == charts::Direction::left) {
                return theme::violet;
            }
            return sprite.direction == charts::Direction::right ? flick_orange : theme::pink;
        }
        if (sprite.skill) {
            return theme::gold;
        }
        return sprite.owner->note.hold ? theme::mint : theme::cyan;
    }

    float left_edge() const { return static_cast<float>(first_lane()) - 0.5F; }
    float right_edge() const { return static_cast<float>(end_lane()) - 0.5F; }

    void draw_still_lanes(Canvas& canvas, const Frame& frame) override {
        const Highway highway(frame.size, chart());
        if (!frame.look.key_colour) {
            draw_road(canvas, frame.look, highway);
        }
        draw_rails(canvas, frame, highway);
        const float pixel = theme::scale_of(frame.size);
        const Cut line = highway.cut(left_edge(), right_edge(), 1);
        canvas.line(line.left, line.right, 6 * pixel,
                    {.fill = theme::ink,
                     .outline = {theme::cyan, 1.5F * pixel},
                     .glow = {theme::cyan.faded(0.7F), frame.look.key_colour ? 0 : 14 * pixel}});
    }

    void draw_lanes(Canvas& canvas, const Frame& frame) override {
        const Highway highway(frame.size, chart());
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const float level = lane_light_level(frame, frame.play.lanes[0].at(lane));
            const auto middle = static_cast<float>(lane);
            draw_lane_light(
                canvas, frame,
                painted(highway.cut(middle - 0.5F, middle + 0.5F, 1), theme::cyan.faded(level / 2)),
                painted(highway.cut(middle - 0.5F, middle + 0.5F, 0.4F), theme::violet.faded(0)));
        }
        draw_targets(canvas, frame, highway);
    }

    void draw_road(Canvas& canvas, const Look& look, const Highway& highway) const {
        const auto across = [&](float scale, Colour colour) {
            return painted(highway.cut(left_edge(), right_edge(), scale), colour);
        };
        canvas.ribbon(
            std::array{across(highway.scale_at(1) * 0.7F, theme::night.faded(0)),
                       across(0.2F, theme::night.faded(underlay_opacity(look, 0.8F))),
                       across(1, mix(theme::night, theme::dusk, 0.7F).faded(underlay_opacity(look, 0.9F))),
                       across(highway.nearest_scale(), theme::night.faded(underlay_opacity(look, 0.7F)))});
    }

    /// The lines between the lanes, and the brighter ones at the edges.
    void draw_rails(Canvas& canvas, const Frame& frame, const Highway& highway) const {
        const bool keyed = frame.look.key_colour.has_value();
        const float pixel = theme::scale_of(frame.size);
        const auto rail = [&](float lane, float width, Colour colour) {
            const auto across = [&](float scale, float opacity) -> RibbonPoint {
                const Vec2 half(width * pixel * (0.2F + 0.3F * scale), 0);
                const Vec2 middle = highway.point(lane, scale);
                return {middle - half, middle + half, colour.faded(keyed ? 1 : opacity)};
            };
            return std::array{across(highway.scale_at(1), 0), across(0.3F, 0.7F), across(1, 1),
                              across(highway.nearest_scale(), 0.1F)};
        };
        for (std::size_t lane = first_lane() + 1; lane < end_lane(); ++lane) {
            canvas.ribbon(
                rail(static_cast<float>(lane) - 0.5F, 2, keyed ? theme::rule : theme::ink_faint.faded(0.5F)));
        }
        for (const float edge : {left_edge(), right_edge()}) {
            if (!keyed) {
                draw_ribbon_glow(canvas, rail(edge, 44, theme::cyan.faded(0.4F)));
            }
            canvas.ribbon(rail(edge, 5, theme::cyan.lighter(0.5F)));
        }
    }

    void draw_targets(Canvas& canvas, const Frame& frame, const Highway& highway) const {
        const float pixel = theme::scale_of(frame.size);
        for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
            const float level = lane_light_level(frame, frame.play.lanes[0].at(lane));
            const Vec2 size =
                Vec2(0.2F, 0.12F) * highway.lane_width() * (1 + level / 2 + beat_pulse(frame.beat) / 5);
            canvas.shape(
                Shape::diamond, Rect::around(highway.point(static_cast<float>(lane), 1), size),
                {.fill = mix(theme::dusk, theme::cyan, level * 2), .outline = {theme::ink, 2 * pixel}});
        }
    }

    void draw_link(Canvas& canvas, const Frame& frame, const NoteSprite& sprite) const override {
        const Highway highway(frame.size, chart());
        const Spot from = highway.spot(sprite.partner->lane, sprite.approach);
        const Spot to = highway.spot(sprite.lane, sprite.approach);
        if (std::abs(sprite.lane - sprite.partner->lane) > 1) {
            canvas.line(from.centre, to.centre, std::max(to.size * 0.035F, 1.0F), {.fill = theme::ink});
        }
    }

    void draw_note(Canvas& canvas, const NoteArt& art, float room) const override {
        constexpr float crowded_below = 0.16F;
        if (art.sprite.role == NoteRole::tap && room < art.spot.size * crowded_below) {
            const Rect strip = art.area(0.97F, 0.25F);
            canvas.box({strip.x, strip.y, strip.width, room + 1}, room / 2,
                       {.fill = art.tint(0.5F), .fill_to = art.shade.darker(0.35F)});
        } else {
            paint_note(canvas, art);
        }
    }
};

} // namespace

std::unique_ptr<Playfield> make_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                          const Playfield* /*before*/) {
    return std::make_unique<BandoriPlayfield>(chart);
}

} // namespace tutti::games::bandori
