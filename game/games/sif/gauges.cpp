#include "game/games/sif/game.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/panels.h"
#include "game/ui/figures.h"

#include <algorithm>

namespace tutti::games::sif {
namespace {

constexpr Colour brass = Colour::hex(0xE9C987);

/// One long gauge across the top, which takes the colour of each rank that it reaches.
void draw_score_gauge(const HudFrame& hud) {
    constexpr float digits_width = 122;
    Canvas& canvas = hud.canvas;
    const RankScale scale(hud);
    const Rect area = Rect::around({hud.screen.x / 2 - 16, 29}, {std::min(hud.screen.x - 530, 680.0F), 34});
    const Rect row = draw_plate(hud, area, brass, 17);
    const Rect bar{row.x, row.y + 11, row.width - digits_width - 10, 12};
    draw_meter(canvas, bar, scale.level, scale.colour().lighter(0.5F), scale.colour());
    std::size_t rank = 0;
    for (const float mark : scale.marks) {
        const bool reached = rank < scale.reached;
        canvas.circle(
            bar.at(mark, 0.5F), 12,
            {.fill = reached ? RankScale::colours.at(rank) : theme::dusk, .outline = {brass, 1.5F}});
        canvas.text(RankScale::letters.substr(rank++, 1), bar.at(mark, 0.5F),
                    hud_label(reached ? theme::night : theme::ink, Align::centre));
    }
    draw_score_digits(hud, {row.right() - digits_width, row.y + 8, digits_width, 18}, brass);
}

void draw_stamina(HudFrame& hud) {
    const Rect row = draw_plate(hud, hud.left.take(228, 34), life_colour(hud, brass), 17);
    const Colour colour = life_colour(hud, hud.tally().life < 0.5 ? theme::gold : theme::mint);
    hud.canvas.shape(Shape::heart,
                     Rect::around({row.x + 9, row.centre().y}, Vec2(19 + 3 * beat_pulse(hud.frame.beat))),
                     {.fill = life_colour(hud, theme::pink)});
    const float figure_width = hud.tally().life_points > 0 && hud.tally().life_points < 100 ? 26 : 48;
    draw_cells(hud.canvas, {row.x + 26, row.y + 11, row.width - 26 - figure_width, 12}, 16, 0,
               hud.tally().life, colour, colour.lighter(0.4F));
    draw_life_figure(hud, row.at(1, 0.5F), hud_label(theme::ink, Align::right));
}

} // namespace

void draw_gauges(HudFrame& hud) {
    draw_stamina(hud);
    draw_song_row(hud, hud.left.take(280, 20));
    draw_score_gauge(hud);
    hud.canvas.text(ui::percent_words(hud.tally().accuracy),
                    draw_plate(hud, hud.right.take(92, 34), brass, 17).centre(),
                    hud_label(theme::ink, Align::centre));
}

} // namespace tutti::games::sif
