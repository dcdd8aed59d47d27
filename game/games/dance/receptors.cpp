#include "game/games/dance/receptors.h"

#include "engine/graphics/canvas.h"
#include "game/games/dance/note_art.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"
#include "game/playfields/effects/key_cap.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"

namespace tutti::playfields::dance {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Vec2;
using play::Verdict;

/// A lane that is drawn.
struct Lane {
    std::size_t index;
    const play::LaneState& state;
    const Face& face;
    Spot spot;
};

template <typename Visit>
void for_each_lane(const Receptors& row, Visit&& visit) {
    const charts::Lanes& lanes = row.chart.lanes;
    const auto& states = row.frame.play.lanes.at(static_cast<std::size_t>(row.side));
    for (int lane = lanes.hidden_at_edges; lane < lanes.count - lanes.hidden_at_edges; ++lane) {
        const auto index = static_cast<std::size_t>(lane);
        const auto place = static_cast<float>(lane);
        visit(Lane{index, states.at(index), row.pad.face(place), row.track.spot(place, 0)});
    }
}

void draw_beam(Canvas& canvas, const Receptors& row, const Lane& lane, Colour colour) {
    constexpr float length_in_pitches = 2.6F;
    const Vec2 half_width(row.track.pitch * 0.47F, 0);
    const Vec2 foot = lane.spot.centre;
    const Colour light = colour.faded(0.26F * lane_light_level(row.frame, lane.state));
    for (const float length : {length_in_pitches, -0.6F}) {
        const Vec2 tip = foot + Vec2(0, length * row.track.pitch * row.track.upstream());
        const auto half =
            canvas.clip({0, std::min(foot.y, tip.y), row.frame.size.x, std::abs(tip.y - foot.y)});
        draw_lane_light(canvas, row.frame, {foot - half_width, foot + half_width, light},
                        {tip - half_width, tip + half_width, light.with_alpha(0)});
    }
}

void draw_receptor(Canvas& canvas, const Frame& frame, const Lane& lane, Colour accent) {
    constexpr float spring_seconds = 0.11F;
    const float press =
        lane.state.down ? 1 : 1 - share_of(frame.age_of(lane.state.released_at), spring_seconds);
    const float pulse = beat_pulse(frame.beat);
    const Spot spot{lane.spot.centre, lane.spot.size * (1 - 0.1F * press)};
    const Colour rim = mix(theme::ink_faint, accent, lane.face.colour ? 0.45F : 0);
    const Colour well = mix(mix(theme::dusk, theme::rule, 0.25F + 0.6F * pulse), accent, 0.55F * press);
    draw_face(canvas, lane.face, spot,
              {.fill = well,
               .fill_to = well.darker(0.45F),
               .outline = {theme::night, spot.size * 0.03F},
               .inner_outline = {rim.lighter(0.9F * std::max(pulse, press)), spot.size * 0.04F}});
}

/// The face swells in the verdict's colour. Over a key colour it is a line that thins instead of fading.
void draw_flash(Canvas& canvas, const Frame& frame, const Lane& lane) {
    constexpr float flash_seconds = 0.22F;
    const float share = share_of(frame.age_of(lane.state.hit_at), flash_seconds);
    if (share >= 1) {
        return;
    }
    const float left = 1 - share;
    const Colour colour = colour_of(lane.state.last_verdict);
    const Spot spot{lane.spot.centre, lane.spot.size * (1 + 0.28F * ease_out(share))};
    if (frame.look.key_colour) {
        draw_face(canvas, lane.face, spot, {.outline = {colour.lighter(0.5F), spot.size * 0.09F * left}});
        return;
    }
    draw_face(canvas, lane.face, spot,
              {.fill = colour.lighter(0.3F * left).faded(0.85F * left * left),
               .outline = {colour.lighter(0.8F).faded(left), spot.size * 0.04F},
               .glow = {colour.faded(0.7F * left), spot.size * 0.2F},
               .additive = 0.6F});
}

void draw_hold_word(Canvas& canvas, const Receptors& row, const play::Judgement& ending) {
    constexpr float shown_seconds = 0.55F;
    const float share = share_of(row.frame.age_of(ending.time), shown_seconds);
    if (share >= 1) {
        return;
    }
    const bool held = ending.verdict == Verdict::held;
    const float pitch = row.track.pitch;
    const float distance = pitch * (0.62F + 0.16F * ease_out(share)) * row.track.upstream();
    const auto squashed = canvas.transform({.translate = row.track.point(ending.lane, 0) + Vec2(0, distance),
                                            .stretch = {1, std::min((1 - share) * 5, 1.0F)}});
    canvas.text(held ? "OK" : "NG", {},
                {.size = pitch * 0.26F,
                 .font = engine::Font::heavy,
                 .colour = held ? theme::gold.lighter(0.4F) : theme::coral,
                 .align = engine::Align::centre,
                 .tracking = 0.06F,
                 .outline = {theme::night, pitch * 0.03F}});
}

/// Only each lane's latest, so that a dense chart costs no more than a sparse one.
void draw_judged(Canvas& canvas, const Receptors& row) {
    std::array<const play::Judgement*, charts::limits::lanes> bursts{};
    std::array<const play::Judgement*, charts::limits::lanes> endings{};
    for (const play::Judgement& judged : row.frame.play.recent) {
        if (!row.chart.lanes.is_human(judged.note.side)) {
            continue;
        }
        const auto lane =
            static_cast<std::size_t>(std::clamp(std::round(judged.lane), 0.0F, charts::limits::lanes - 1.0F));
        if (judged.verdict == Verdict::held || judged.verdict == Verdict::let_go) {
            endings.at(lane) = &judged;
        } else if (judged.verdict != Verdict::miss && judged.part != play::NotePart::checkpoint) {
            bursts.at(lane) = &judged;
        }
    }
    for (const play::Judgement* judged : bursts) {
        if (judged != nullptr) {
            // The flash is the light of a step, so only a mine adds its own.
            const bool is_mine = judged->verdict == Verdict::mine;
            draw_burst(canvas, {.spot = row.track.spot(judged->lane, 0),
                                .colour = colour_of(judged->verdict),
                                .age = row.frame.age_of(judged->time),
                                .seed = static_cast<std::uint64_t>(judged->time.count()),
                                .strength = is_mine ? 1.3F : 0.6F,
                                .plain = !is_mine || row.frame.look.key_colour});
        }
    }
    for (const play::Judgement* ending : endings) {
        if (ending != nullptr) {
            draw_hold_word(canvas, row, *ending);
        }
    }
}

} // namespace

void Receptors::draw(Canvas& canvas) const {
    for_each_lane(*this, [&](const Lane& lane) {
        const Colour accent = lane.face.colour.value_or(theme::cyan);
        draw_beam(canvas, *this, lane, accent);
        draw_receptor(canvas, frame, lane, accent);
    });
}

void Receptors::draw_answers(Canvas& canvas) const {
    for_each_lane(*this, [&](const Lane& lane) {
        if (lane.state.holding) {
            draw_hold_shimmer(canvas, {.spot = lane.spot,
                                       .colour = theme::gold,
                                       .age = frame.age_of(std::max(lane.state.pressed_at, SongTime{})),
                                       .seed = lane.index,
                                       .plain = frame.look.key_colour.has_value()});
        }
        draw_flash(canvas, frame, lane);
    });
    if (side != 0) {
        return;
    }
    draw_judged(canvas, *this);
    for_each_lane(*this, [&](const Lane& lane) {
        const Vec2 beside = lane.spot.centre + Vec2(0, track.pitch * 0.82F * track.upstream());
        draw_key_hint(canvas, frame, lane.index, beside, track.pitch * 0.92F);
    });
}

} // namespace tutti::playfields::dance
