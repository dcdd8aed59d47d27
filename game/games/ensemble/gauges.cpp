#include "game/games/ensemble/game.h"
#include "game/games/ensemble/show.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/panels.h"
#include "game/ui/figures.h"

#include <algorithm>

namespace tutti::games::ensemble {
namespace {

constexpr float plate_slant = 0.25F;

/// Returns the upright area inside it.
Rect draw_leaning_plate(const HudFrame& hud, const Rect& area, Colour rim) {
    const auto leaning = hud.canvas.transform({.pivot = area.centre(), .slant = plate_slant});
    return draw_plate(hud, area.inset(area.height * plate_slant / 2, 0), rim, 5).inset(2, 0);
}

void draw_ranked_score(HudFrame& hud) {
    Canvas& canvas = hud.canvas;
    const RankScale scale(hud);
    const Rect inside = draw_leaning_plate(hud, hud.left.take(276, 62), theme::cyan.darker(0.3F));
    draw_score_digits(hud, {inside.x + 4, inside.y + 10, inside.width - 80, 21}, theme::cyan.lighter(0.5F));
    canvas.text(ui::percent_words(hud.tally().accuracy), {inside.right() + 2, inside.y + 24},
                hud_label(theme::ink_soft, Align::right));
    const Rect bar{inside.x - 2, inside.y + 43, inside.width - 4, 7};
    draw_meter(canvas, bar, scale.level, theme::cyan, theme::pink);
    std::size_t rank = 0;
    for (const float mark : scale.marks) {
        const bool reached = rank < scale.reached;
        canvas.shape(Shape::hexagon, Rect::around(bar.at(mark, 0.5F), {21, 23}),
                     {.fill = reached ? theme::gold : theme::rule});
        canvas.text(RankScale::letters.substr(rank++, 1), bar.at(mark, 0.5F),
                    hud_label(reached ? theme::night : theme::ink, Align::centre));
    }
}

void draw_voltage(const HudFrame& hud) {
    const double level = hud.tally().life;
    const Colour colour =
        life_colour(hud, level >= 1 ? theme::gold.lighter(0.7F * beat_pulse(hud.frame.beat)) : theme::gold);
    const Rect area = Rect::around({hud.screen.x / 2, 27}, {std::min(hud.screen.x - 590, 440.0F), 30});
    const Rect row = draw_leaning_plate(hud, area, level >= 1 ? colour : theme::cyan.darker(0.3F));
    const float taken = hud.canvas.text(life_name(hud, "LIFE"), row.at(0, 0.5F), hud_label(colour)) + 10;
    draw_cells(hud.canvas, {row.x + taken, row.y + 8, row.width - taken - 48, 14}, 20, plate_slant, level,
               life_colour(hud, theme::violet), colour);
    draw_life_figure(hud, row.at(1, 0.5F), hud_label(theme::ink, Align::right));
}

void draw_ensemble_time(HudFrame& hud) {
    const double gauge = hud.frame.play.extras.ensemble_gauge;
    const float pulse = gauge >= 1 ? beat_pulse(hud.frame.beat) : 0;
    const Colour colour = gauge >= 1 ? theme::gold.lighter(0.7F * pulse) : theme::pink;
    const Rect inside = draw_leaning_plate(hud, hud.right.take(208, 44), colour);
    hud.canvas.text("ENSEMBLE TIME", inside.at(0.02F, 0.32F), hud_label(colour));
    draw_meter(hud.canvas, {inside.x - 2, inside.y + 27, inside.width - 28, 9}, gauge, theme::pink,
               theme::gold);
    hud.canvas.shape(Shape::star,
                     Rect::around({inside.right() - 10, inside.centre().y}, Vec2(28 + 6 * pulse)),
                     {.fill = gauge >= 1 ? colour : theme::rule});
}

} // namespace

void draw_gauges(HudFrame& hud, const charts::Chart& chart) {
    draw_ranked_score(hud);
    draw_song_row(hud, hud.left.take(276, 22));
    draw_voltage(hud);
    if (is_ensemble_time(chart, hud.frame)) {
        draw_ensemble_time(hud);
    }
}

} // namespace tutti::games::ensemble
