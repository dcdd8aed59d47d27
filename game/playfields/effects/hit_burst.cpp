#include "game/playfields/effects/hit_burst.h"

#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/motion.h"

namespace tutti::playfields {
namespace {

/// Light added to a key colour would take its hue, so plain effects paint over it.
float additive_of(const Burst& burst) {
    return burst.plain ? 0 : 0.7F;
}

void draw_flash(Canvas& canvas, const Burst& burst) {
    constexpr float flash_seconds = 0.2F;
    const float left = 1 - share_of(burst.age, flash_seconds);
    const float size = burst.spot.size * burst.strength;
    if (!burst.plain) {
        const Vec2 extent = Vec2(1, (1 + burst.squash) / 2) * size * 1.9F;
        canvas.glow(Rect::around(burst.spot.centre, extent), burst.colour.faded(left));
        // The streaks that a bright light leaves on a lens.
        for (const Vec2 streak : {Vec2(2.4F, 0.16F), Vec2(0.16F, 2)}) {
            canvas.glow(Rect::around(burst.spot.centre, streak * size),
                        burst.colour.lighter(0.7F).faded(left));
        }
    }
    canvas.shape(Shape::spark, Rect::around(burst.spot.centre, Vec2(size * 0.7F * left)),
                 {.fill = burst.colour.lighter(0.85F), .additive = additive_of(burst)});
}

/// It thins instead of fading, which keeps it solid over a key colour.
void draw_wave(Canvas& canvas, const Burst& burst, float share, Colour colour) {
    if (share < 1) {
        const float left = 1 - share;
        draw_whole_band(canvas,
                        {.centre = burst.spot.centre,
                         .radius = burst.spot.size * (0.42F + 0.45F * burst.strength * ease_out(share)),
                         .thickness = burst.spot.size * 0.07F * left * left,
                         .colour = colour,
                         .squash = burst.squash},
                        additive_of(burst));
    }
}

/// Where a spark is after flying `reach` note widths.
Vec2 spark_place(const Burst& burst, float angle, float reach) {
    Vec2 way = engine::direction(angle);
    if (burst.squash < 1) {
        way = {way.x * 0.75F, -std::abs(way.y) * 1.25F};
    }
    return burst.spot.centre + way * reach * burst.spot.size;
}

void draw_spark(Canvas& canvas, const Burst& burst, Vec2 place, float size, float whiteness) {
    canvas.shape(Shape::spark, Rect::around(place, Vec2(size * burst.spot.size)),
                 {.fill = burst.colour.lighter(whiteness), .additive = additive_of(burst)});
}

} // namespace

void draw_burst(Canvas& canvas, const Burst& burst) {
    if (burst.age >= burst_seconds) {
        return;
    }
    draw_flash(canvas, burst);
    draw_wave(canvas, burst, burst.age / burst_seconds, burst.colour);
    draw_wave(canvas, burst, burst.age / (burst_seconds * 0.55F), burst.colour.lighter(0.8F));

    Scatter scatter(burst.seed);
    const int sparks = static_cast<int>((burst.plain ? 6.0F : 12.0F) * burst.strength);
    for (int spark = 0; spark < sparks; ++spark) {
        const float turns = (static_cast<float>(spark) + scatter.next()) / static_cast<float>(sparks);
        const float share = share_of(burst.age, burst_seconds * scatter.between(0.65F, 1));
        const float reach = 0.4F + scatter.between(0.25F, 0.8F) * burst.strength * ease_out(share);
        const float size = scatter.between(0.08F, 0.23F) * (1 - share * share);
        draw_spark(canvas, burst, spark_place(burst, turns * engine::full_turn, reach), size,
                   scatter.between(0, 0.6F));
    }
}

void draw_hold_shimmer(Canvas& canvas, const Burst& burst) {
    constexpr float cycle_seconds = 0.45F;
    constexpr int sparks = 8;
    if (!burst.plain) {
        const Vec2 extent = Vec2(1, (1 + burst.squash) / 2) * burst.spot.size * 1.8F;
        canvas.glow(Rect::around(burst.spot.centre, extent),
                    burst.colour.faded(0.7F + 0.15F * sway(burst.age, cycle_seconds / 2)));
    }
    Burst ripple = burst;
    ripple.strength = 0.6F;
    draw_wave(canvas, ripple, phase_of(burst.age, cycle_seconds), burst.colour.lighter(0.5F));

    for (int spark = 0; spark < sparks; ++spark) {
        const float flights = burst.age / cycle_seconds + static_cast<float>(spark) / sparks;
        const auto flight = static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(flights)));
        Scatter scatter(burst.seed + flight * sparks + static_cast<std::uint64_t>(spark));
        const float share = phase_of(flights);
        const Vec2 place = spark_place(burst, scatter.next() * engine::full_turn, 0.25F + 0.6F * share);
        const float size = scatter.between(0.1F, 0.22F) * (1 - share * share);
        draw_spark(canvas, burst, place, size, scatter.between(0.4F, 1));
    }
}

} // namespace tutti::playfields
