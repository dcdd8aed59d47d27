#include "charts/beat_grid.h"
#include "engine/base/text.h"
#include "engine/platform/window.h"
#include "game/playfields/effects/colours.h"
#include "game/stage/export/export.h"
#include "game/stage/export/overview_marks.h"
#include "game/stage/export/overview_notes.h"
#include "game/ui/drawing.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

namespace tutti::stage {
namespace overview {
namespace {

void draw_grid(Canvas& canvas, const charts::Chart& chart, const Layout& layout, const Column& column) {
    const auto across = [&](SongTime time, float thickness, Colour colour) {
        canvas.fill({column.area.x, std::round(layout.y_of(column, time) - thickness / 2), column.area.width,
                     thickness},
                    colour);
    };
    for (int side = 0; side < layout.tracks(); ++side) {
        const Rect track = layout.track(column, side);
        canvas.box(track.inset(-3, -14), 8,
                   {.fill = side == 0 ? theme::dusk : mix(theme::night, theme::dusk, 0.55F)});
        for (int lane = 1; lane < std::lround(track.width / layout.lane_width()); ++lane) {
            canvas.fill({track.x + static_cast<float>(lane) * layout.lane_width(), track.y, 1, track.height},
                        theme::rule.faded(0.3F));
        }
    }
    if (const auto& span = chart.ensemble) {
        const auto [top, bottom] =
            std::minmax({layout.y_of(column, span->start), layout.y_of(column, span->note)});
        canvas.fill(column.area.intersection({column.area.x, top, column.area.width, bottom - top}),
                    theme::pink.faded(0.13F));
    }
    for_each_line(chart.tempo, column.start, column.end, {1}, layout.time_along(10),
                  [&](SongTime time) { across(time, 1, theme::rule.faded(0.8F)); });
    for_each_line(
        chart.tempo, column.start, column.end, charts::GridStep::bar(), layout.time_along(24),
        [&](SongTime time) {
            across(time, 2, theme::ink_faint);
            if (time < column.end) {
                canvas.text(
                    std::to_string(bar_of(chart.tempo, time).number),
                    {column.area.x - 9, layout.y_of(column, time)},
                    {.size = 15, .font = Font::bold, .colour = theme::ink_soft, .align = Align::right});
            }
        });
}

void draw_marks(Canvas& canvas, std::span<const Mark> marks, const Layout& layout, const Column& column) {
    constexpr std::array colours{theme::pink, theme::violet, theme::gold, theme::mint};
    constexpr float line_height = 14;
    const float way = layout.upward() ? -1 : 1;
    const float left = column.area.right() + 8;
    // Marks that crowd each other move along by a few lines at most; the rest are left out.
    float free_from = -std::numeric_limits<float>::max();
    for (auto mark = std::ranges::lower_bound(marks, column.start, {}, &Mark::time);
         mark != marks.end() && mark->time < column.end; ++mark) {
        const float y = layout.y_of(column, mark->time);
        const float along = std::max(y * way, free_from);
        if (along - y * way > 2 * line_height) {
            continue;
        }
        free_from = along + line_height;
        const Colour colour = colours.at(static_cast<std::size_t>(mark->kind));
        canvas.fill({column.area.x, std::round(y - 1), column.area.width + 5, 2}, colour.faded(0.7F));
        canvas.text(
            mark->text, {left, along * way},
            {.size = 12, .font = Font::bold, .colour = colour, .max_width = Layout::right_gutter + 2});
    }
}

/// Returns where the figures begin.
float draw_figures(Canvas& canvas, const charts::Chart& chart, const Rect& area) {
    const charts::NoteSummary& notes = chart.notes->summary();
    const std::array<std::pair<std::string_view, std::string>, 3> figures{{
        {"LENGTH", ui::clock_words(std::max(notes.last, SongTime{}))},
        {"BPM", fmt::format("{:.5g}", chart.tempo.main_bpm(notes.first, notes.last))},
        {"NOTES", std::to_string(chart.lanes.shared ? notes.count : notes.count_by_side[0])},
    }};
    float right = area.right();
    for (const auto& [name, value] : figures) {
        TextStyle style{.size = 40, .font = Font::heavy, .colour = theme::ink, .align = Align::right};
        const float width = canvas.text(value, {right, area.y + 46}, style);
        style = {.size = 14,
                 .font = Font::bold,
                 .colour = theme::ink_faint,
                 .align = style.align,
                 .tracking = 0.15F};
        right -= std::max(width, canvas.text(name, {right, area.y + 84}, style)) + 40;
    }
    return right;
}

void draw_header(Canvas& canvas, const PlaySetup& setup, const engine::Texture& jacket, const Rect& area) {
    const charts::Chart& chart = setup.chart();
    const Colour tier = playfields::colour_of(chart.tier);
    canvas.image_cover(jacket, {area.x, area.y, area.height, area.height});
    const float left = area.x + (jacket.empty() ? 0 : area.height + 28);
    const float right = draw_figures(canvas, chart, area);
    canvas.text(setup.song->title, {left, area.y + 34},
                {.size = 48, .font = Font::heavy, .colour = theme::ink, .max_width = right - left});

    const std::string level = chart.level > 0 ? "  " + ui::level_words(chart.level) : "";
    const std::string difficulty(trim(to_upper(chart.difficulty) + level));
    const TextStyle pill{.size = 18, .font = Font::heavy, .colour = theme::night, .max_width = 240};
    const float pill_width =
        difficulty.empty() ? 0 : std::min(canvas.text_width(difficulty, pill), pill.max_width) + 32;
    canvas.box({left, area.y + 76, pill_width, 34}, 17, {.fill = tier});
    canvas.text(difficulty, {left + 16, area.y + 93}, pill);

    const std::string& author = chart.credit.empty() ? setup.song->credit : chart.credit;
    const std::string credits =
        ui::dotted({setup.song->artist, chart.style, author.empty() ? "" : "chart by " + author});
    const float credits_left = left + pill_width + (difficulty.empty() ? 0.0F : 18.0F);
    canvas.text(credits, {credits_left, area.y + 93},
                {.size = 22, .colour = theme::ink_soft, .max_width = std::max(right - credits_left, 1.0F)});
}

engine::Texture jacket_of(const Export& job) {
    constexpr int longest_side = 512;
    try {
        const std::filesystem::path& file = job.setup.song->art.jacket;
        return file.empty() ? engine::Texture()
                            : engine::Texture(shrunk(engine::load_image(file), longest_side));
    } catch (const std::runtime_error& error) {
        job.warn(error.what());
        return {};
    }
}

void draw_page(Canvas& canvas, const PlaySetup& setup, const Layout& layout, const engine::Texture& jacket) {
    constexpr float header_content = 120;
    const charts::Chart& chart = setup.chart();
    draw_header(canvas, setup, jacket,
                {Layout::margin, Layout::margin - 8, layout.size().x - 2 * Layout::margin, header_content});
    const std::vector<Mark> marks = marks_of(chart, layout.columns().front().start);
    const playfields::OverviewMarks shapes = setup.playfield().overview_marks(chart);
    NoteGatherer notes(chart, layout, layout.columns().front().start);
    NotePainter painter(canvas, chart, shapes, layout);
    for (const Column& column : layout.columns()) {
        draw_grid(canvas, chart, layout, column);
        draw_marks(canvas, marks, layout, column);
        painter.draw(column, notes.next(column));
    }
    canvas.text("Tutti", layout.size() - Vec2(Layout::margin, 28),
                {.size = 16, .font = Font::heavy, .colour = theme::ink_faint, .align = Align::right});
}

} // namespace
} // namespace overview

void export_overview(const Export& job, std::optional<engine::PixelSize> size) {
    constexpr float longest_side = 8192;
    const overview::Layout layout(job.setup, size ? size->vec().x / size->vec().y : 16.0F / 9);
    if (!size) {
        const float zoom = std::min(longest_side / std::max(layout.size().x, layout.size().y), 1.0F);
        size = {static_cast<int>(layout.size().x * zoom), static_cast<int>(layout.size().y * zoom)};
    }
    const engine::Window window({.headless = true});
    Canvas canvas;
    engine::RenderTarget target(*size);
    const engine::Texture jacket = overview::jacket_of(job);
    canvas.begin_frame(target, theme::night);
    {
        const Rect page = contain(layout.size(), canvas.bounds());
        const auto fitted =
            canvas.transform({.translate = page.at(0, 0), .zoom = page.width / layout.size().x});
        overview::draw_page(canvas, job.setup, layout, jacket);
    }
    canvas.end_frame();
    engine::save_png(target.read(), job.file);
}

} // namespace tutti::stage
