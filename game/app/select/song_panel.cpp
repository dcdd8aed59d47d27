#include "game/app/select/song_panel.h"

#include "engine/base/text.h"
#include "engine/platform/host.h"
#include "game/app/results/result_card.h"
#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace tutti::app {
namespace {

void draw_chart_chip(Canvas& canvas, const Rect& area, const library::ChartEntry& chart, play::Lamp lamp,
                     bool chosen, bool hovered) {
    const Colour colour = chart_colour(chart);
    Paint paint = glass(hovered);
    paint.outline = {colour.faded(0.55F), 1.5F};
    canvas.box(area, 14,
               chosen
                   ? Paint{.fill = colour.lighter(0.25F), .fill_to = colour, .glow = {colour.faded(0.4F), 14}}
                   : paint);
    TextStyle style{.size = area.height * 0.44F,
                    .font = Font::heavy,
                    .colour = chosen ? theme::night : colour.lighter(0.15F),
                    .align = Align::centre,
                    .max_width = area.width - 8};
    const bool has_level = chart.level > 0;
    if (has_level) {
        canvas.text(level_text(chart), area.at(0.5F, 0.35F), style);
    }
    style.size = has_level ? theme::caption_size : 16;
    style.font = Font::bold;
    std::string name = chart.difficulty.empty() ? "Chart" : chart.difficulty;
    name.replace(0, 1, to_upper(name.substr(0, 1)));
    canvas.text(name, area.at(0.5F, has_level ? 0.76F : 0.5F), style);
    if (lamp != play::Lamp::none) {
        const Vec2 corner = area.at(1, 0) + Vec2(-7, 5);
        canvas.circle(corner, 12, {.fill = theme::night, .outline = {lamp_colour(lamp).faded(0.6F), 1.2F}});
        draw_lamp(canvas, corner, 15, lamp);
    }
}

/// A dot for each lane, which tells singles from doubles.
void draw_lane_marks(Canvas& canvas, Vec2 middle, const library::ChartEntry& chart) {
    const float pitch = std::min(6.0F, 64 / static_cast<float>(std::max(chart.lanes, 1)));
    for (int lane = 0; lane < chart.lanes; ++lane) {
        const float across = (static_cast<float>(2 * lane - chart.lanes) + 1) / 2;
        canvas.circle(middle + Vec2(across * pitch, 0), pitch * 0.3F, {.fill = ink_on_art});
    }
}

/// As many as fit, around the chosen one. The arrows at the ends lead to the rest.
void draw_chart_chips(const ButtonPainter& painter, Rect area, const SongFacts& facts,
                      const Records& records) {
    constexpr float gap = 8;
    constexpr float least_pitch = 90;
    constexpr float most_pitch = 128;
    constexpr float arrow_room = ui::Metrics::least_target;
    const std::vector<library::ChartEntry>& entries = facts.song->charts;
    const bool all_fit = static_cast<float>(entries.size()) * least_pitch <= area.width + gap;
    area = area.inset(all_fit ? 0 : arrow_room, 0);
    const std::size_t shown = std::clamp<std::size_t>(
        static_cast<std::size_t>((area.width + gap) / least_pitch), 1, entries.size());
    const std::size_t first =
        std::min(facts.chart_index - std::min(facts.chart_index, shown / 2), entries.size() - shown);
    const float pitch = std::min((area.width + gap) / static_cast<float>(shown), most_pitch);
    for (std::size_t index = first; index < first + shown; ++index) {
        const Rect chip{area.x + static_cast<float>(index - first) * pitch, area.y, pitch - gap, area.height};
        draw_chart_chip(painter.canvas, chip, entries[index], records.lamp_on(entries[index]),
                        index == facts.chart_index, painter.add({chip, ChartPlace{index}}));
        if (entries.front().lanes != entries.back().lanes) {
            draw_lane_marks(painter.canvas, chip.at(0.5F, 1) + Vec2(0, 5), entries[index]);
        }
    }
    const auto arrow = [&](float x, float side, std::size_t index) {
        const Rect place{x, area.y, arrow_room, area.height};
        const bool is_hovered = painter.add({place, ChartPlace{index % entries.size()}});
        painter.canvas.shape(
            engine::Shape::chevron, Rect::around(place.centre(), {22, 13}),
            {.fill = is_hovered ? painter.colour : theme::ink, .rotation = side * engine::quarter_turn});
    };
    if (!all_fit) {
        arrow(area.x - arrow_room, -1, first + entries.size() - 1);
        arrow(area.right(), 1, first + shown);
    }
}

void draw_chart_details(Canvas& canvas, Rect area, const library::ChartEntry& chart) {
    const auto clipped = canvas.clip(area);
    Rect figures = take_bottom(area, area.height / 2);
    for (const std::string& badge : chart.badges) {
        take_left(area, draw_tag(canvas, area.at(0, 0.55F), badge, badge_colour(badge)), 6);
    }
    const std::string style =
        chart.style.empty() ? ui::counted(static_cast<std::size_t>(chart.lanes), "lane") : chart.style;
    TextStyle words{
        .size = theme::caption_size, .colour = ink_on_art, .max_width = std::max(area.width, 1.0F)};
    canvas.text(ui::dotted({style, chart.name, chart.credit.empty() ? "" : "charted by " + chart.credit}),
                area.at(0, 0.55F), words);

    words.anchor = Anchor::baseline;
    const TextStyle number{.size = 20, .font = Font::heavy, .colour = theme::ink, .anchor = Anchor::baseline};
    const auto figure = [&](std::string_view value, std::string_view unit) {
        if (canvas.text_width(value, number) + canvas.text_width(unit, words) + 4 <= figures.width) {
            take_left(figures, canvas.text(value, figures.at(0, 0.78F), number), 4);
            take_left(figures, canvas.text(unit, figures.at(0, 0.78F), words), 14);
        }
    };
    figure(chart.bpm_text, "BPM");
    figure(ui::clock_words(chart.length), "");
    figure(ui::grouped(static_cast<std::int64_t>(chart.note_count)), "notes");
    figure(fmt::format("{:.0f}/s", chart.peak_notes_per_second), "peak");
}

void draw_score_card(const ButtonPainter& painter, Rect area, const SongFacts& facts, std::size_t index) {
    Canvas& canvas = painter.canvas;
    const profile::SavedScore& saved = facts.scores[index];
    const bool is_best = index == 0 && facts.has_best;
    Paint paint = glass(painter.add({area, ScorePlace{index}}));
    paint.outline = is_best ? engine::Stroke{theme::gold.faded(0.8F), 1.5F} : paint.outline;
    canvas.box(area, 14, paint);
    const std::string_view grade = play::grade_of(saved.result);
    canvas.text(grade, take_left(area, 50).at(0.54F, 0.5F),
                {.size = 25, .font = Font::heavy, .colour = grade_colour(grade), .align = Align::centre});
    const Vec2 middle = area.at(0, 0.5F);
    draw_lamp(canvas, {area.right() - 17, middle.y - 10}, 15, play::lamp_of(saved.result));
    canvas.text(
        ui::grouped(saved.result.tally.score), middle - Vec2(0, 10),
        {.size = theme::body_size, .font = Font::bold, .colour = theme::ink, .max_width = area.width - 28});
    const play::RuleVersion rules = saved.result.rules;
    const std::string_view mark = saved.result.pauses > 0             ? "paused"
                                  : rules == play::latest(*rules.set) ? ""
                                                                      : "old rules";
    canvas.text(
        fmt::format("{} · {}", is_best ? "Best" : age_words(saved.date, std::chrono::system_clock::now()),
                    mark.empty() ? ui::percent_words(saved.result.tally.accuracy) : std::string(mark)),
        middle + Vec2(0, 12),
        {.size = theme::caption_size,
         .colour = is_best ? theme::gold : ink_on_art,
         .max_width = area.width - 6});
}

void draw_score_cards(const ButtonPainter& painter, Rect area, const SongFacts& facts) {
    constexpr float gap = 8;
    constexpr float least_pitch = 196;
    const auto offer = [&](Command command, std::string_view label = {}) {
        const Rect place = take_right(area, painter.width_of(command, label) + 30, gap);
        painter.button(Rect::around(place.centre(), {place.width, ui::Metrics::least_target}), command,
                       ButtonPainter::Emphasis::plain, label);
    };
    if (!facts.has_music) {
        offer(Command::attach_music);
        if (!facts.song->charts[facts.chart_index].video_id.empty() && !engine::host::is_browser()) {
            offer(Command::fetch, facts.is_fetching ? "Fetching…" : "");
        }
    }
    if (facts.scores.empty()) {
        painter.canvas.text(facts.are_scores_read ? "No score yet" : "", area.at(0, 0.5F),
                            {.size = 17, .colour = ink_on_art, .max_width = std::max(area.width, 1.0F)});
        return;
    }
    offer(Command::scores, "All");
    const auto room = static_cast<std::size_t>(std::max(area.width + gap, 0.0F) / least_pitch);
    const float pitch = std::min((area.width + gap) / static_cast<float>(room), 250.0F);
    for (std::size_t index = 0; index < std::min(room, facts.scores.size()); ++index) {
        draw_score_card(painter, take_left(area, pitch - gap, gap), facts, index);
    }
}

} // namespace

void draw_chart_panel(const ButtonPainter& painter, const SelectLayout& layout, const SongFacts& facts,
                      const Records& records) {
    const library::ChartEntry& chart = facts.song->charts[facts.chart_index];
    draw_chart_chips(painter, layout.charts, facts, records);
    draw_chart_details(painter.canvas, layout.details, chart);
    draw_density(painter.canvas, layout.density, chart);
    if (!layout.radar.empty()) {
        draw_radar(painter.canvas, layout.radar, chart);
    }
    draw_score_cards(painter, layout.scores, facts);
}

} // namespace tutti::app
