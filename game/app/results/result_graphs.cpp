#include "game/app/results/result_card.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::app {
namespace {

/// Both graphs show errors up to this; larger ones stand at the edge.
constexpr int shown_error_ms = 120;
constexpr float caption_height = 22;

/// On the top line of a graph, from 0 at its left to 1 at its right.
void caption(Canvas& canvas, const Rect& area, float across, std::string_view text, Colour colour) {
    canvas.text(text, area.at(across, 0) + Vec2(0, 8),
                {.size = theme::caption_size,
                 .font = Font::bold,
                 .colour = colour,
                 .align = across == 0   ? Align::left
                          : across == 1 ? Align::right
                                        : Align::centre});
}

Rect plot_in(const Rect& area) {
    return Rect::between({area.x, area.y + caption_height}, area.at(1, 1));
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
        const auto bar = std::clamp<std::int64_t>(std::llround(error_ms / bar_ms), -side_bars, side_bars);
        bars.at(static_cast<std::size_t>(bar + side_bars)) += timing.histogram.at(index);
    }

    const Rect plot = plot_in(area);
    const auto tallest = static_cast<float>(std::max<std::uint64_t>(*std::ranges::max_element(bars), 1));
    const float pitch = plot.width / static_cast<float>(bars.size());
    canvas.fill({plot.centre().x - 0.5F, plot.y, 1, plot.height}, theme::ink.faded(0.25F));
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const auto place = static_cast<float>(bar);
        const float height = std::max(plot.height * static_cast<float>(bars.at(bar)) / tallest, 2.0F);
        canvas.box({plot.x + pitch * (place + 0.15F), plot.bottom() - height, pitch * 0.7F, height},
                   pitch * 0.3F,
                   {.fill = bars.at(bar) > 0 ? colour_of_error((place - side_bars) * bar_ms)
                                             : theme::ink.faded(0.2F)});
    }
    caption(canvas, area, 0, fmt::format("{} early", timing.early), theme::early);
    caption(canvas, area, 1, fmt::format("{} late", timing.late), theme::late);
    caption(canvas, area, 0.5F,
            timing.hits == 0
                ? "No hits"
                : fmt::format("{:+} ± {:.0f} ms", std::llround(timing.median_ms), timing.stddev_ms),
            theme::ink);
}

void draw_history(Canvas& canvas, const Rect& area, const play::Result& result, Captions captions) {
    const std::vector<play::Stretch>& history = result.history;
    const Rect plot = captions == Captions::shown ? plot_in(area) : area;
    if (captions == Captions::shown) {
        caption(canvas, area, 0, result.rules->gauge.empty() ? "LIFE" : result.rules->gauge, theme::mint);
        caption(canvas, area, 0.5F, "TIMING", theme::ink);
        caption(canvas, area, 1, "MISSES", theme::coral);
    }
    canvas.fill({plot.x, plot.centre().y - 0.5F, plot.width, 1}, theme::ink.faded(0.2F));

    const auto across = [&](std::size_t index) {
        return static_cast<float>(index) / static_cast<float>(std::max<std::size_t>(history.size(), 2) - 1);
    };
    const auto life_at = [&](std::size_t index) { return plot.at(across(index), 1 - history[index].life); };
    std::vector<engine::RibbonPoint> under_life;
    for (std::size_t index = 0; index < history.size(); ++index) {
        under_life.push_back({life_at(index), plot.at(across(index), 1), theme::mint.faded(0.12F)});
    }
    canvas.ribbon(under_life);
    const float dot = std::clamp(plot.width / 320, 1.3F, 2.2F);
    for (std::size_t index = 0; index < history.size(); ++index) {
        const play::Stretch& stretch = history[index];
        canvas.line(life_at(index == 0 ? 0 : index - 1), life_at(index), 2, {.fill = theme::mint});
        if (stretch.misses > 0) {
            const Vec2 foot = plot.at(across(index), 1);
            canvas.line(foot - Vec2(0, 9), foot, 2, {.fill = theme::coral});
        }
        if (stretch.hits > 0) {
            const float down = 0.5F + std::clamp(stretch.mean_offset_ms / shown_error_ms, -1.0F, 1.0F) / 2;
            canvas.circle(plot.at(across(index), down), dot,
                          {.fill = colour_of_error(stretch.mean_offset_ms)});
        }
    }
}

} // namespace tutti::app
