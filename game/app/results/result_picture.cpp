#include "game/app/results/result_picture.h"

#include "game/app/bands.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/backdrop.h"

namespace tutti::app {

ResultLayout::ResultLayout(const ui::Metrics& metrics) {
    const ui::PageFrame frame(metrics);
    Rect room = Rect::between(frame.heading.at(0, 0), frame.body.at(1, 1)).scaled(1 / metrics.scale);
    const float width = room.width;
    if (metrics.compact) {
        Rect left = take_left(room, width * 0.64F, 20);
        song = take_top(left, 64, 10);
        Rect graphs = left;
        Rect middle = take_top(graphs, left.height - 66, 6);
        medal = take_left(middle, left.width * 0.36F, 16);
        score = take_top(middle, middle.height - 60, 6);
        figures = middle;
        history = graphs;
        judgements = take_top(room, room.height - 66, 6);
        histogram = room;
        return;
    }
    const float gap = width * 0.03F;
    Rect top = take_top(room, room.height - 136, 24);
    song = take_left(top, width * 0.26F, gap);
    Rect middle = take_left(top, width * 0.34F, gap);
    score = take_top(middle, 156, 14);
    judgements = middle;
    medal = take_top(top, top.height - 72, 12);
    figures = top;
    history = take_left(room, width * 0.6F + gap, gap);
    histogram = room;
}

void ResultPicture::draw(Canvas& canvas, const Report& report, SongSleeve& sleeve, float seconds,
                         std::uint64_t key) {
    const ui::Metrics metrics(canvas);
    const ResultLayout layout(metrics);
    const play::Result& result = report.result;
    canvas.layer(
        still_parts_, canvas.bounds(), {.key = key + sleeve.turn_to(canvas, report.setup), .opaque = true},
        [&] {
            sleeve.draw_backdrop(canvas, report.setup,
                                 ui::content_area(metrics).inset(metrics.compact ? -4 : -16 * metrics.scale));
            const auto in_units = canvas.transform({.zoom = metrics.scale});
            sleeve.draw_heading(canvas, layout.song, report.setup,
                                ui::dotted({conditions_of(report.setup), result.pauses > 0 ? "Paused" : "",
                                            report.date.substr(0, 10)}));
            canvas.box(layout.figures, 12, {.fill = theme::night.faded(0.55F)});
            draw_figures(canvas, layout.figures.inset(4, 0), figures_of(result));
            draw_history(canvas, layout.history, result);
            draw_error_histogram(canvas, layout.histogram, result.timing);
        });
    const auto in_units = canvas.transform({.zoom = metrics.scale});
    draw_result_judgements(canvas, layout.judgements, result, seconds);
    draw_result_score(canvas, layout.score, report, seconds);
    draw_result_medal(canvas, layout.medal, result, seconds);
}

} // namespace tutti::app
