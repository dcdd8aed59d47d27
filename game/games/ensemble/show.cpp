#include "game/games/ensemble/show.h"

#include "game/playfields/idol/scenery/props.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::ensemble {
namespace {

constexpr std::array festive_colours{theme::gold, theme::pink, theme::cyan, theme::violet, theme::ink};

void draw_firework(Canvas& canvas, float half_width, double launches) {
    constexpr int rays = 26;
    Scatter scatter(static_cast<std::uint64_t>(std::llround(std::floor(launches))));
    const float share = phase_of(launches);
    const float x = scatter.between(-0.8F, 0.8F) * half_width;
    const Vec2 centre(x, scatter.between(110, 300) + 40 * share * share);
    const Colour colour = scatter.among(festive_colours).faded(1 - share * share);
    const float radius = scatter.between(140, 210) * ease_out(share);
    canvas.glow(centre, 130, colour.faded(0.5F * (1 - share)));
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 reach = engine::direction(engine::full_turn * static_cast<float>(ray) / rays) * radius *
                           (ray % 2 == 0 ? 1 : 0.68F);
        canvas.line(centre + reach * (0.6F + 0.35F * share), centre + reach, 2.5F,
                    {.fill = colour, .additive = 1});
        canvas.circle(centre + reach, 2.5F, {.fill = colour.lighter(0.7F), .additive = 1});
    }
}

void draw_confetti(Canvas& canvas, float half_width, double seconds) {
    constexpr int pieces = 140;
    Scatter scatter(7);
    for (int piece = 0; piece < pieces; ++piece) {
        const double time = seconds + scatter.between(0, 60);
        const float nearness = scatter.between(0.5F, 1.2F);
        const Vec2 place(scatter.between(-half_width, half_width) + 22 * sway(time, 2.3),
                         phase_of(time, 5 / nearness) * (stage_height + 40) - 20);
        const Vec2 size(13, 2 + 6 * std::abs(sway(time, 1.1)));
        canvas.box(Rect::around(place, size * nearness), 1,
                   {.fill = scatter.among(festive_colours), .rotation = 2 * sway(time, 3.1)});
    }
}

} // namespace

float show_share(const charts::Chart& chart, const Frame& frame) {
    constexpr float fade_seconds = 0.5F;
    if (!chart.ensemble || !frame.play.extras.ensemble_succeeded) {
        return 0;
    }
    const auto seconds_left = static_cast<float>(to_seconds(chart.ensemble->end - frame.now));
    return std::min(share_of(frame.age_of(chart.ensemble->note), fade_seconds),
                    share_of(seconds_left, fade_seconds));
}

void draw_finale(Canvas& canvas, const Frame& frame, float opacity) {
    constexpr int fireworks = 4;
    constexpr double flight_seconds = 1.5;
    // Sets the fireworks' seeds far apart.
    constexpr double launches_apart = 1000.25;
    const float half_width = half_width_of(frame.size);
    const double seconds = frame.look.reduced_motion ? 0.6 : to_seconds(frame.now);
    const auto placed = canvas.transform(stage_space(frame.size));
    const auto faded = canvas.opacity(opacity);
    canvas.glow(Rect::around({0, 330}, {1100, 420}), theme::pink.faded(0.3F + 0.1F * beat_pulse(frame.beat)));
    for (const float side : both_sides) {
        for (const float step : {0.0F, 1.0F, 2.0F}) {
            const float tilt = engine::half_turn + side * (0.25F * step + 0.3F * sway(frame.beat + step, 8));
            draw_beam(canvas, {{side * (90 + 130 * step), 356},
                               tilt,
                               480,
                               130,
                               mix(theme::pink, theme::violet, step / 2).faded(0.6F)});
        }
    }
    for (int firework = 0; firework < fireworks; ++firework) {
        draw_firework(canvas, half_width, seconds / flight_seconds + firework * launches_apart);
    }
    draw_confetti(canvas, half_width, seconds);
}

} // namespace tutti::games::ensemble
