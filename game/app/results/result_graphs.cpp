#include "game/app/results/result_card.h"
#include "game/ui/drawing.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// Both graphs show errors up to this; larger ones stand at the edge.
constexpr int shown_error_ms = 120;

void caption(Canvas& canvas, std::string_view text, Vec2 at, Align align, Colour colour = theme::ink_soft) {
    const float size = theme::caption_size * theme::scale_of(canvas.size());
    canvas.text(text, at, {.size = size, .font = Font::bold, .colour = colour, .align = align});
}

Colour colour_of_error(float error_ms) {
    constexpr float fully_coloured_ms = 40;
    return mix(theme::ink, error_ms < 0 ? theme::early : theme::late, std::abs(error_ms) / fully_coloured_ms);
}

} // namespace

void draw_error_histogram(Canvas& canvas, const Rect& area, const play::Timing& timing) {
    constexpr int bar_ms = 5;
    constexpr int side_bars = shown_error_ms / bar_ms;
    std::array<std::uint64_t, 2 * side_bars + 1> bars{};
    for (std::size_t index = 0; index < timing.histogram.size(); ++index) {
        const double error_ms = static_cast<double>(index) - play::Timing::reach_ms;
        const long bar = std::clamp<long>(std::lround(error_ms / bar_ms), -side_bars, side_bars);
        bars.at(static_cast<std::size_t>(bar + side_bars)) += timing.histogram.at(index);
    }

    const float scale = theme::scale_of(canvas.size());
    const Rect plot = area.inset(0, 28 * scale);
    const auto tallest = static_cast<float>(std::max<std::uint64_t>(*std::ranges::max_element(bars), 1));
    const float pitch = plot.width / static_cast<float>(bars.size());
    canvas.fill({plot.centre().x - scale / 2, plot.y, scale, plot.height}, theme::rule);
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const auto place = static_cast<float>(bar);
        const float height = std::max(plot.height * static_cast<float>(bars.at(bar)) / tallest, 2 * scale);
        canvas.box({plot.x + pitch * (place + 0.15F), plot.bottom() - height, pitch * 0.7F, height}, scale,
                   {.fill = bars.at(bar) > 0 ? colour_of_error((place - side_bars) * bar_ms) : theme::rule});
    }

    const float top = area.y + 8 * scale;
    const float bottom = area.bottom() - 8 * scale;
    caption(canvas, fmt::format("EARLY {}", timing.early), {area.x, top}, Align::left, theme::early);
    caption(canvas, fmt::format("LATE {}", timing.late), {area.right(), top}, Align::right, theme::late);
    caption(canvas,
            timing.hits == 0
                ? "No hits"
                : fmt::format("Median {:+.0f} ms  ·  spread {:.0f} ms", timing.median_ms, timing.stddev_ms),
            {area.centre().x, bottom}, Align::centre);
}

void draw_history(Canvas& canvas, const Rect& area, std::span<const play::Stretch> history) {
    const float scale = theme::scale_of(canvas.size());
    const float top = area.y + 8 * scale;
    const auto plot = Rect::between({area.x, top + 20 * scale}, area.at(1, 1));
    caption(canvas, "LIFE", {area.x, top}, Align::left, theme::mint);
    caption(canvas, "ERROR: early above, late below", {area.centre().x, top}, Align::centre);
    caption(canvas, "MISSES", {area.right(), top}, Align::right, theme::coral);
    canvas.fill({plot.x, plot.centre().y - scale / 2, plot.width, scale}, theme::rule);

    const auto across = [&](std::size_t index) {
        return static_cast<float>(index) / static_cast<float>(std::max<std::size_t>(history.size(), 2) - 1);
    };
    const auto life_at = [&](std::size_t index) { return plot.at(across(index), 1 - history[index].life); };
    std::vector<engine::RibbonPoint> under_life;
    for (std::size_t index = 0; index < history.size(); ++index) {
        under_life.push_back({life_at(index), plot.at(across(index), 1), theme::mint.faded(0.1F)});
    }
    canvas.ribbon(under_life);
    for (std::size_t index = 0; index < history.size(); ++index) {
        const play::Stretch& stretch = history[index];
        canvas.line(life_at(index == 0 ? 0 : index - 1), life_at(index), 2 * scale, {.fill = theme::mint});
        if (stretch.misses > 0) {
            canvas.line(plot.at(across(index), 0.92F), plot.at(across(index), 1), 2 * scale,
                        {.fill = theme::coral});
        }
        if (stretch.hits > 0) {
            const float down = 0.5F + std::clamp(stretch.mean_offset_ms / shown_error_ms, -1.0F, 1.0F) / 2;
            canvas.circle(plot.at(across(index), down), 2.2F * scale,
                          {.fill = colour_of_error(stretch.mean_offset_ms)});
        }
    }
}

} // namespace tutti::app
