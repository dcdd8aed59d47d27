#include "game/app/results/result_card.h"

#include "game/playfields/effects/colours.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

std::string standing_of(const Report& report) {
    if (report.result.of_other_chart) {
        return "Replay of another chart";
    }
    if (report.is_unsaved) {
        return "Not saved";
    }
    if (!report.setup.is_live() && report.date.empty()) {
        return report.setup.options.autoplay ? "Autoplay" : "Replay";
    }
    if (report.is_new_best) {
        return report.previous_best ? "New best, up from " + ui::grouped(report.previous_best->score)
                                    : "New best";
    }
    return report.previous_best ? "Best " + ui::grouped(report.previous_best->score) : "";
}

} // namespace

Colour grade_colour(std::string_view grade) {
    switch (grade.front()) {
    case 'S': return theme::gold;
    case 'A': return theme::pink;
    case 'B': return theme::cyan;
    case 'C': return theme::mint;
    case 'D': return theme::violet;
    default: return theme::coral;
    }
}

Colour lamp_colour(play::Lamp lamp) {
    constexpr std::array colours{theme::rule, theme::coral, theme::cyan, theme::mint, theme::gold};
    return colours.at(static_cast<std::size_t>(lamp));
}

std::string_view lamp_words(play::Lamp lamp) {
    constexpr std::array<std::string_view, 5> words{"", "FAILED", "CLEARED", "FULL COMBO", "ALL PERFECT"};
    return words.at(static_cast<std::size_t>(lamp));
}

void draw_result_heading(Canvas& canvas, const Rect& area, const Report& report) {
    const float scale = theme::scale_of(canvas.size());
    const charts::Chart& chart = report.setup.chart();
    const play::PlayOptions& options = report.setup.options;
    // The artist is last, since a long one is cut short.
    const std::string facts = ui::dotted(
        {chart.level > 0 ? chart.difficulty + " " + ui::level_words(chart.level) : chart.difficulty,
         fmt::format("{} rules", options.rules->name),
         options.rate == 1 ? "" : fmt::format("{:g}× rate", options.rate), options.mirror ? "mirror" : "",
         report.result.pauses > 0 ? "paused" : "", report.setup.song->artist});
    canvas.text(report.setup.song->title, area.at(0, 0.28F),
                {.size = 36 * scale, .font = Font::heavy, .colour = theme::ink, .max_width = area.width});
    canvas.text(facts, area.at(0, 0.76F),
                {.size = theme::body_size * scale, .colour = theme::ink_soft, .max_width = area.width});
}

void draw_result_summary(Canvas& canvas, const Rect& area, const Report& report, float shown) {
    const float scale = theme::scale_of(canvas.size());
    const play::Tally& tally = report.result.tally;
    const std::string_view grade = play::grade_of(report.result);
    const Colour colour = grade_colour(grade);
    const std::string standing = standing_of(report);
    const std::optional<double> ex_score = report.result.extras.ex_score;
    // Lines are placed down from the middle of the ring, and all of it stands in the middle of the area.
    const float radius = 112 * scale;
    const float standing_down = 272;
    const float ex_down = standing_down + (standing.empty() ? 0.0F : 34.0F);
    const float bottom = ex_down - (ex_score ? 0.0F : 34.0F) + 10;
    const Vec2 centre = area.centre() - Vec2(0, (bottom * scale - radius) / 2);
    const double accuracy = tally.accuracy * shown;

    canvas.ring(centre, radius, 12 * scale, {.fill = theme::panel});
    canvas.arc(centre, radius, 12 * scale, -engine::quarter_turn,
               engine::full_turn * static_cast<float>(accuracy),
               {.fill = colour, .glow = {colour.faded(0.4F), 14 * scale}});
    const auto line = [&](std::string_view text, float down, float size, Font font, Colour ink) {
        canvas.text(text, {centre.x, centre.y + down * scale},
                    {.size = size * scale,
                     .font = font,
                     .colour = ink,
                     .align = Align::centre,
                     .max_width = area.width});
    };
    line(grade, -14, 104, Font::heavy, colour.lighter(0.25F).faded(shown));
    line(ui::percent_words(accuracy), 56, 24, Font::bold, theme::ink);
    line(lamp_words(play::lamp_of(report.result)), 152, 22, Font::heavy, colour);
    line("SCORE", 191, 12, Font::bold, theme::ink_faint);
    line(ui::grouped(std::llround(static_cast<double>(tally.score) * shown)), 226, theme::display_size,
         Font::heavy, theme::ink);
    line(standing, standing_down, theme::body_size, Font::bold,
         report.is_new_best                                  ? theme::gold
         : report.is_unsaved || report.result.of_other_chart ? theme::coral
                                                             : theme::ink_soft);
    if (ex_score) {
        line("EX " + ui::percent_words(*ex_score), ex_down, theme::body_size, Font::bold, theme::cyan);
    }
}

void draw_result_judgements(Canvas& canvas, const Rect& area, const play::Result& result) {
    struct Row {
        std::string_view word;
        std::uint64_t count;
        Colour colour;
    };
    std::vector<Row> rows;
    for (std::size_t index = 0; index < play::verdict_count; ++index) {
        const auto verdict = static_cast<play::Verdict>(index);
        const play::VerdictName name = result.rules->name_of(verdict);
        if (!name.key.empty() && (verdict != play::Verdict::mine || result.has_mines)) {
            rows.push_back({name.word, result.tally.verdicts.at(index), playfields::colour_of(verdict)});
        }
    }
    rows.push_back({"MAX COMBO", result.tally.max_combo, theme::ink_soft});

    const float scale = theme::scale_of(canvas.size());
    const float height = area.height / static_cast<float>(rows.size());
    float y = area.y + height / 2;
    for (const Row& row : rows) {
        canvas.text(row.word, {area.x, y},
                    {.size = 16 * scale,
                     .font = Font::heavy,
                     .colour = row.colour,
                     .max_width = area.width * 0.65F,
                     .tracking = 0.04F});
        canvas.text(ui::grouped(static_cast<std::int64_t>(row.count)), {area.right(), y},
                    {.size = 20 * scale,
                     .font = Font::bold,
                     .colour = row.count > 0 ? theme::ink : theme::ink_faint,
                     .align = Align::right});
        y += height;
    }
}

} // namespace tutti::app
