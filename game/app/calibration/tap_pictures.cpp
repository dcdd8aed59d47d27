#include "game/app/calibration/tap_pictures.h"

#include "game/ui/metrics.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// Where the taps go: above the scale's numbers.
Rect plot_of(const Rect& area, float scale) {
    return Rect{area.x, area.y, area.width, area.height - 28 * scale}.inset(20 * scale, 0);
}

float place_of(const Rect& plot, double late_ms) {
    const double share =
        (late_ms + static_cast<double>(TapSeries::earliest.count())) / TapSeries::beat.count();
    return plot.at(std::clamp(static_cast<float>(share), 0.0F, 1.0F), 0).x;
}

} // namespace

void draw_tap_ring(Canvas& canvas, const Rect& area, const TapSeries& series, float flash) {
    const float scale = ui::Metrics(canvas).scale;
    const Vec2 centre = area.centre();
    const float radius = std::min(area.width, area.height) * 0.36F;
    const float done = static_cast<float>(series.taps().size()) / TapSeries::taps_wanted;
    const Colour colour = series.complete() ? theme::mint : theme::pink;
    canvas.glow(centre, radius * 1.3F, colour.faded(0.55F * flash));
    canvas.ring(centre, radius, 12 * scale, {.fill = theme::panel});
    if (done > 0) {
        canvas.arc(centre, radius, 12 * scale, -engine::quarter_turn, engine::full_turn * done,
                   {.fill = colour, .glow = {colour.faded(0.4F), 12 * scale}});
    }
    canvas.text(std::to_string(series.taps().size()), centre - Vec2(0, 12 * scale),
                {.size = 72 * scale, .font = Font::heavy, .colour = theme::ink, .align = Align::centre});
    canvas.text(fmt::format("of {} taps", TapSeries::taps_wanted), centre + Vec2(0, 44 * scale),
                {.size = 16 * scale, .colour = theme::ink_soft, .align = Align::centre});
}

void draw_falling_notes(Canvas& canvas, const Rect& area, double beats, float flash) {
    const float scale = ui::Metrics(canvas).scale;
    const auto lane = Rect::around(area.centre(), {150 * scale, area.height - 2 * scale});
    const Vec2 target = lane.at(0.5F, 0.8F);
    const auto clipped = canvas.clip(area.inset(scale));
    canvas.fill(lane, theme::cyan.faded(0.02F), theme::cyan.faded(0.12F + 0.2F * flash), 1);
    canvas.glow(Rect::around(target, {lane.width * 1.8F, 110 * scale}), theme::cyan.faded(0.6F * flash));
    canvas.line({lane.x - 20 * scale, target.y}, {lane.right() + 20 * scale, target.y}, 3 * scale,
                {.fill = theme::ink, .glow = {theme::cyan.faded(0.5F), 8 * scale}});
    const auto passed = static_cast<std::int64_t>(std::floor(beats));
    for (std::int64_t beat = std::max<std::int64_t>(passed, 0); beat <= passed + 2; ++beat) {
        const float ahead = static_cast<float>(static_cast<double>(beat) - beats) * lane.height * 0.7F;
        canvas.box(Rect::around(target - Vec2(0, ahead), {lane.width - 16 * scale, 18 * scale}), 9 * scale,
                   {.fill = theme::gold.lighter(0.5F),
                    .fill_to = theme::gold,
                    .glow = {theme::gold.faded(0.4F), 10 * scale}});
    }
}

void draw_scatter_scale(Canvas& canvas, const Rect& area) {
    constexpr std::chrono::milliseconds interval{100};
    const float scale = ui::Metrics(canvas).scale;
    const Rect plot = plot_of(area, scale);
    for (auto late = -TapSeries::earliest; late <= TapSeries::beat - TapSeries::earliest; late += interval) {
        const float x = place_of(plot, static_cast<double>(late.count()));
        const bool on_beat = late.count() == 0;
        canvas.line({x, plot.y}, {x, plot.bottom()}, (on_beat ? 1.5F : 1) * scale,
                    {.fill = on_beat ? theme::ink_faint : theme::rule.faded(0.6F)});
        canvas.text(
            on_beat ? "beat" : fmt::format("{:+}", late.count()), {x, area.bottom() - 8 * scale},
            {.size = theme::caption_size * scale, .colour = theme::ink_faint, .align = Align::centre});
    }
}

void draw_scatter(Canvas& canvas, const Rect& area, const TapSeries& series) {
    const float scale = ui::Metrics(canvas).scale;
    const Rect plot = plot_of(area, scale);
    if (const auto& estimate = series.estimate()) {
        const float x = place_of(plot, estimate->offset_ms);
        canvas.box(Rect::between({place_of(plot, estimate->offset_ms - estimate->spread_ms), plot.y},
                                 {place_of(plot, estimate->offset_ms + estimate->spread_ms), plot.bottom()}),
                   4 * scale, {.fill = theme::gold.faded(0.14F)});
        canvas.line({x, plot.y}, {x, plot.bottom()}, 2 * scale, {.fill = theme::gold});
    }
    const float row = plot.height / TapSeries::taps_wanted;
    float y = plot.y + row / 2;
    for (const TapSeries::Tap& tap : series.taps()) {
        const Colour colour = tap.late_ms < 0 ? theme::early : theme::late;
        canvas.circle({place_of(plot, tap.late_ms), y}, 5 * scale,
                      tap.stray ? Paint{.outline = {theme::ink_faint, 1.5F * scale}}
                                : Paint{.fill = colour, .glow = {colour.faded(0.4F), 6 * scale}});
        y += row;
    }
}

} // namespace tutti::app
