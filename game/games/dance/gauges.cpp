#include "game/games/dance/gauges.h"

#include "game/games/dance/note_art.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/panels.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

#include <algorithm>
#include <cmath>

namespace tutti::games::dance {
namespace {

constexpr float figures_width = 260;

Colour spectrum_at(double beat) {
    constexpr std::array colours{theme::pink, theme::gold, theme::mint, theme::cyan, theme::violet};
    const float place = phase_of(beat, 8) * colours.size();
    const auto index = static_cast<std::size_t>(place);
    return mix(colours.at(index % colours.size()), colours.at((index + 1) % colours.size()), phase_of(place));
}

} // namespace

void draw_life_bar(const HudFrame& hud, float width) {
    constexpr float slant = 0.4F;
    const double beat = hud.frame.beat;
    const double life = hud.tally().life;
    const Rect area = Rect::around({hud.screen.x / 2, hud.frame.look.downscroll ? hud.screen.y - 25 : 25},
                                   {std::max(width, 200.0F) - 14, 26});
    {
        const auto leaning = hud.canvas.transform({.pivot = area.centre(), .slant = slant});
        hud.canvas.box(area, 5, {.fill = theme::night, .outline = {life_colour(hud, theme::ink_soft), 2}});
    }
    const bool full = life >= 1;
    const double ripple = full ? 0 : std::min(0.04, life / 4) * (1 - beat_pulse(beat));
    draw_cells(hud.canvas, area.inset(6, 5), 24, slant, life - ripple,
               full ? spectrum_at(beat) : life_colour(hud, theme::cyan),
               full ? spectrum_at(beat + 3) : life_colour(hud, theme::mint));
}

void draw_percentage(HudFrame& hud) {
    const Rect inside = draw_plate(hud, hud.left.take(figures_width, 72), theme::rule, 8);
    draw_song_row(hud, {inside.x, inside.y + 8, inside.width, 20});
    TextStyle points = hud_label(theme::ink_soft, Align::right);
    points.anchor = engine::Anchor::baseline;
    const float taken = hud.canvas.text(ShortText("{}", hud.tally().score), inside.at(1, 0.86F), points);
    const std::string percent = ui::percent_words(hud.tally().accuracy);
    TextStyle style{.size = 36,
                    .font = Font::heavy,
                    .colour = theme::ink,
                    .anchor = engine::Anchor::baseline,
                    .colour_to = theme::mint.lighter(0.4F)};
    style.size *= std::min((inside.width - taken - 12) / hud.canvas.text_width(percent, style), 1.0F);
    const auto leaning =
        hud.canvas.transform({.translate = inside.at(0, 0.86F), .slant = hud.layout.callout_slant});
    hud.canvas.text(percent, {}, style);
}

void draw_step_counts(HudFrame& hud) {
    for (std::size_t place = 0; place <= static_cast<std::size_t>(play::Verdict::miss); ++place) {
        const auto verdict = static_cast<play::Verdict>(place);
        // A step that never came leaves no row, so a clean play keeps a clean screen.
        if (const std::uint64_t count = hud.tally().verdicts.at(place); count > 0) {
            const Rect row = draw_plate(hud, hud.left.take(170, 22), engine::transparent, 6);
            hud.canvas.text(hud.rules.name_of(verdict).word, row.at(0, 0.5F), hud_label(colour_of(verdict)));
            hud.canvas.text(ShortText("{}", count), row.at(1, 0.5F), hud_label(theme::ink, Align::right));
        }
    }
}

void draw_pump_pad(const HudFrame& hud, const Pad& pad, const charts::Lanes& lanes) {
    constexpr float side = 118;
    constexpr int panels = 5;
    const auto middle_of = [&](int number) {
        return Vec2(14 + side / 2 + (side + 6) * static_cast<float>(number), hud.screen.y - 54 - side / 2);
    };
    // A half double has the inner three panels of each pad.
    const int left_out = lanes.count > panels ? (2 * panels - lanes.count) / 2 : 0;
    for (int number = 0; number * panels < lanes.count; ++number) {
        draw_plate(hud, Rect::around(middle_of(number), Vec2(side)), theme::ink_faint, 10);
    }
    for (int lane = lanes.hidden_at_edges; lane < lanes.count - lanes.hidden_at_edges; ++lane) {
        const Face& face = pad.face(static_cast<float>(lane));
        const float light = lane_light_level(hud.frame, hud.frame.play.lanes[0].at(lane));
        const Colour colour = in_palette(face.colour.value_or(theme::ink), hud.frame.look);
        const float reach = face.form == Face::Form::corner ? side * 0.42F : 0;
        const Spot spot{middle_of((lane + left_out) / panels) +
                            engine::direction(face.rotation - engine::quarter_turn) * reach,
                        side * 0.36F};
        draw_face(hud.canvas, face, spot,
                  {.fill = mix(mix(theme::dusk, colour, 0.35F), colour.lighter(0.4F), 1.5F * light),
                   .outline = {colour, 2}});
    }
}

} // namespace tutti::games::dance
