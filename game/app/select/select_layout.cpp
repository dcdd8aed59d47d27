#include "game/app/select/select_layout.h"

#include <algorithm>

namespace tutti::app {

SelectLayout::SelectLayout(const ui::Metrics& its_metrics) : metrics(its_metrics) {
    constexpr float target = ui::Metrics::least_target;
    const bool compact = metrics.compact;
    const float margin = compact ? 14 : 36;
    const float gap = compact ? 8 : 14;
    Rect page =
        Rect::between({margin, compact ? 8 : 16}, metrics.size - Vec2(compact ? 4 : 12, compact ? 8 : 18));

    Rect buttons = compact ? Rect{} : take_bottom(page, 52, gap);
    Rect side = take_right(page, std::clamp(metrics.size.x * 0.42F, 300.0F, 560.0F), compact ? 4 : 16);
    page.width = std::min(page.width, 780.0F);
    search = {side.x + margin * 0.6F, side.y, side.width - margin * 0.6F - (compact ? 8.0F : 22.0F), target};
    filter = take_right(search, compact ? target : 100, 8);
    summary = Rect::between({search.x + 14, search.bottom() + 2}, {filter.right(), search.bottom() + 28});
    list =
        Rect::between({side.x, summary.bottom()}, {side.right(), compact ? metrics.size.y : side.bottom()});

    if (compact) {
        buttons = take_bottom(page, target, gap);
    } else {
        buttons.width = filter.right() - buttons.x;
        header = {page.x, page.y, page.width, target};
        page = Rect::between({page.x, header.bottom() + gap}, page.at(1, 1));
    }
    play = take_right(buttons, compact ? buttons.width * 0.3F : 200, 10);
    options = take_right(buttons, compact ? 112 : 140, 10);
    footer = buttons;

    // A tall window leaves the art above the song.
    panel = page = take_bottom(page, std::min(page.height, 600.0F));
    scores = take_bottom(page, compact ? 52 : 62, gap);
    density = take_bottom(page, std::clamp(page.height * 0.16F, 44.0F, 76.0F), 2);
    details = take_bottom(page, compact ? 48 : 58, compact ? 7 : 10);
    charts = take_bottom(page, compact ? 54 : 66, compact ? 12 : 20);
    hero = page;
    if (!compact) {
        radar = Rect::between(take_right(details, 190, 14).at(0, 0), take_right(density, 190, 14).at(1, 1));
    }
}

} // namespace tutti::app
