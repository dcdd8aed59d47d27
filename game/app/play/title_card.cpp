#include "game/app/play/title_card.h"

#include "game/app/results/report.h"
#include "game/ui/figures.h"

#include <algorithm>

namespace tutti::app {

void draw_title_card(Canvas& canvas, const SongSleeve& sleeve, const stage::PlaySetup& setup,
                     std::string_view caption) {
    const ui::Metrics metrics(canvas);
    // A little above the middle, which leaves room for a playlist's buttons.
    const Rect card = Rect::around(metrics.size / 2.0F - Vec2(0, 10),
                                   {std::min(metrics.size.x - 120, 940.0F), metrics.compact ? 230 : 340});
    sleeve.draw_backdrop(canvas, setup, card.inset(-32, -38).moved({0, -16}).scaled(metrics.scale));
    const auto in_units = canvas.transform({.zoom = metrics.scale});
    const std::string& credit = setup.chart().credit.empty() ? setup.song->credit : setup.chart().credit;
    canvas.text(caption, {card.x, card.y - 28},
                {.size = 16,
                 .font = Font::heavy,
                 .colour = games::game_of(setup.options.rules->name).colour.lighter(0.3F),
                 .max_width = card.width,
                 .tracking = 0.14F});
    sleeve.draw_heading(canvas, card, setup,
                        ui::dotted({conditions_of(setup), credit.empty() ? "" : "Chart by " + credit}));
}

} // namespace tutti::app
