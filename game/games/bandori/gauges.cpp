#include "game/games/bandori/game.h"
#include "game/playfields/hud/panels.h"
#include "game/ui/figures.h"

namespace tutti::games::bandori {
namespace {

void draw_score_bar(HudFrame& hud) {
    Canvas& canvas = hud.canvas;
    const RankScale scale(hud);
    const Colour colour = scale.colour();
    const Rect plate = hud.left.take(340, 72);
    draw_plate(hud, plate, theme::ink_soft, 36);

    const Vec2 badge(plate.x + 36, plate.centre().y);
    canvas.circle(
        badge, 28,
        {.fill = colour.lighter(0.25F), .fill_to = colour.darker(0.2F), .outline = {theme::ink, 3}});
    if (scale.marks.empty()) {
        canvas.shape(Shape::star, Rect::around(badge, Vec2(30)), {.fill = theme::night});
    } else {
        canvas.text(scale.letter(), badge,
                    {.size = 34, .font = Font::heavy, .colour = theme::night, .align = Align::centre});
    }

    const Rect bar{plate.x + 74, plate.y + 23, plate.width - 96, 12};
    draw_meter(canvas, bar, scale.level, colour, colour.lighter(0.55F));
    std::size_t rank = 0;
    for (const float mark : scale.marks) {
        const Vec2 top = bar.at(mark, 0);
        canvas.fill({top.x - 1, top.y - 2, 2, bar.height + 2}, theme::ink);
        canvas.text(
            RankScale::letters.substr(rank, 1), top - Vec2(0, 11),
            hud_label(rank < scale.reached ? RankScale::colours.at(rank) : theme::ink_soft, Align::centre));
        ++rank;
    }
    draw_score_digits(hud, {bar.x, plate.y + 43, bar.width - 76, 20}, colour.lighter(0.6F));
    canvas.text(ui::percent_words(hud.tally().accuracy), {bar.right(), plate.y + 55},
                hud_label(theme::ink_soft, Align::right));
}

void draw_life_bar(HudFrame& hud) {
    const Rect row =
        draw_plate(hud, hud.right.take(208, 44), life_colour(hud, theme::ink_soft), 22).inset(6, 0);
    const Colour colour = life_colour(hud, theme::mint);
    hud.canvas.text(life_name(hud, "LIFE"), row.at(0, 0.33F), hud_label(colour));
    draw_life_figure(hud, row.at(1, 0.33F), hud_label(theme::ink, Align::right));
    draw_meter(hud.canvas, {row.x, row.y + 26, row.width, 10}, hud.tally().life, colour,
               colour.lighter(0.5F));
}

} // namespace

void draw_gauges(HudFrame& hud) {
    draw_score_bar(hud);
    draw_song_row(hud, hud.left.take(340, 22).inset(10, 0));
    draw_life_bar(hud);
}

} // namespace tutti::games::bandori
