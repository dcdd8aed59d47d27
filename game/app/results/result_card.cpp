#include "game/app/results/result_card.h"

#include "game/play/result_json.h"
#include "game/playfields/effects/colours.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/easing.h"

#include <algorithm>
#include <cmath>

namespace tutti::app {
namespace {

/// Seconds at which the count ends and the grade is stamped on it, and at which the rest follows.
constexpr float stamp_at = 1.2F;
constexpr float standing_at = 1.5F;

float counted_share(float seconds) {
    return ui::ease_out(seconds, stamp_at);
}

std::int64_t counted_up(auto total, float share) {
    const auto whole = static_cast<std::int64_t>(total);
    return share >= 1 ? whole : static_cast<std::int64_t>(static_cast<double>(whole) * share);
}

TextStyle label_style(Colour colour, Align align = Align::left) {
    return {.size = theme::caption_size,
            .font = Font::heavy,
            .colour = colour,
            .align = align,
            .tracking = 0.08F};
}

/// The score's way through the game's ranks, each of which has the same length of the bar.
void draw_rank_bar(Canvas& canvas, const Rect& area, const play::Result& result, std::int64_t score) {
    const auto& thresholds = result.extras.rank_scores;
    const float step = (area.width - 12) / static_cast<float>(thresholds.size());
    const float y = area.centre().y;
    canvas.line({area.x + 3, y}, {area.right() - 12, y}, 6, {.fill = theme::night.faded(0.7F)});
    for (std::size_t index = thresholds.size(); index-- > 0;) {
        const std::int64_t from = index == 0 ? 0 : thresholds.at(index - 1);
        const std::string_view rank = play::rank_names.at(index + 1);
        const Colour colour = grade_colour(rank);
        const float x = area.x + step * static_cast<float>(index);
        const float filled = static_cast<float>(score - from) /
                             static_cast<float>(std::max<std::int64_t>(thresholds.at(index) - from, 1));
        if (filled > 0) {
            canvas.line({x + 3, y}, {x + 3 + (step - 3) * std::min(filled, 1.0F), y}, 6, {.fill = colour});
        }
        canvas.circle({x + step, y}, 12,
                      {.fill = filled >= 1 ? colour : theme::dusk,
                       .outline = {filled >= 1 ? colour : theme::rule, 1.5F}});
        canvas.text(rank, {x + step, y},
                    {.size = 15,
                     .font = Font::heavy,
                     .colour = filled >= 1 ? theme::night : theme::ink_soft,
                     .align = Align::centre});
    }
}

void draw_standing(Canvas& canvas, const Rect& line, const Report& report) {
    float x = line.x;
    if (report.is_new_best) {
        const TextStyle style = label_style(theme::night);
        const Rect tag{x, line.centre().y - 12, canvas.text_width("NEW BEST", style) + 20, 24};
        canvas.box(tag, 12, {.fill = theme::gold, .glow = {theme::gold.faded(0.4F), 8}});
        canvas.text("NEW BEST", {x + 10, tag.centre().y}, style);
        x += tag.width + 10;
    }
    const bool is_amiss = report.is_unsaved || report.result.of_other_chart;
    canvas.text(standing_of(report), {x, line.centre().y},
                {.size = 16,
                 .font = Font::bold,
                 .colour = report.is_new_best ? theme::gold
                           : is_amiss         ? theme::coral
                                              : theme::ink_soft,
                 .max_width = line.right() - x});
}

/// Rays behind a medal, which spring out as it is stamped.
void draw_rays(Canvas& canvas, Vec2 centre, float radius, Colour colour, float spread) {
    constexpr int rays = 24;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 out = engine::direction(engine::full_turn * static_cast<float>(ray) / rays) * radius;
        const float reach = 1.12F + (ray % 2 == 0 ? 0.14F : 0.06F) * spread;
        canvas.line(centre + out * 1.12F, centre + out * reach, radius * 0.028F,
                    {.fill = colour.faded(0.8F * spread)});
    }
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

void draw_result_judgements(Canvas& canvas, const Rect& area, const play::Result& result, float seconds) {
    const std::vector<play::VerdictCount> counts = play::verdict_counts(result);
    const auto most = static_cast<float>(std::max<std::uint64_t>(std::ranges::max(result.tally.verdicts), 1));
    const float pitch = std::min(area.height / static_cast<float>(counts.size()), 48.0F);
    const float size = std::clamp(pitch * 0.5F, theme::caption_size, 20.0F);
    Rect row{area.x, area.centre().y - pitch * static_cast<float>(counts.size()) / 2, area.width, pitch};
    for (const auto& [verdict, name, count] : counts) {
        const Colour colour = playfields::colour_of(verdict);
        const float share = counted_share(seconds * 1.5F);
        const auto entering = canvas.opacity(ui::ease_out(seconds, 0.25F));
        const Rect plate = row.inset(0, pitch * 0.07F);
        canvas.box(plate, 8, {.fill = theme::night.faded(0.55F)});
        if (count > 0) {
            const float filled = std::max(plate.width * share * static_cast<float>(count) / most, 6.0F);
            const auto clipped = canvas.clip({plate.x, plate.y, filled, plate.height});
            canvas.box(plate, 8,
                       {.fill = colour.faded(0.42F),
                        .fill_to = colour.faded(0.14F),
                        .gradient = engine::Gradient::across});
        }
        canvas.text(name.word, {row.x + 14, row.centre().y},
                    {.size = size,
                     .font = Font::heavy,
                     .colour = colour.lighter(0.25F),
                     .max_width = row.width * 0.62F,
                     .tracking = 0.04F});
        canvas.text(ui::grouped(counted_up(count, share)), {row.right() - 14, row.centre().y},
                    {.size = size * 1.15F,
                     .font = Font::heavy,
                     .colour = count > 0 ? theme::ink : theme::ink_faint,
                     .align = Align::right});
        row.y += pitch;
        seconds -= 0.05F;
    }
}

void draw_result_score(Canvas& canvas, const Rect& area, const Report& report, float seconds) {
    constexpr float line_height = 28;
    const play::Result& result = report.result;
    const std::optional<std::string_view> rank = play::rank_of(result);
    const std::int64_t score = counted_up(result.tally.score, counted_share(seconds));
    const float standing_y = area.bottom() - line_height;
    const Rect digits =
        Rect::between({area.x, area.y + 18}, {area.right(), standing_y - (rank ? line_height : 0)});
    canvas.text("SCORE", {area.x, area.y + 8}, label_style(theme::ink_soft));
    TextStyle style{.size = std::min(digits.height * 0.95F, 76.0F),
                    .font = Font::heavy,
                    .colour = theme::ink,
                    .shadow = theme::night,
                    .colour_to = games::game_of(result.rules->name).colour.lighter(0.45F)};
    style.size *= std::min(digits.width / canvas.text_width(ui::grouped(result.tally.score), style), 1.0F);
    canvas.text(ui::grouped(score), digits.at(0, 0.5F), style);
    if (rank) {
        draw_rank_bar(canvas, {area.x, digits.bottom(), area.width, line_height - 4}, result, score);
    }
    const auto entering = canvas.opacity(ui::ease_out(seconds - standing_at, 0.3F));
    if (rank) {
        canvas.text("RANK " + std::string(*rank), {area.right(), area.y + 8},
                    label_style(grade_colour(*rank), Align::right));
    }
    draw_standing(canvas, {area.x, standing_y, area.width, line_height}, report);
}

void draw_result_medal(Canvas& canvas, const Rect& area, const play::Result& result, float seconds) {
    const std::string_view grade = play::grade_of(result);
    const play::Lamp lamp = play::lamp_of(result);
    const float lamp_height = area.height > 260 ? 44 : 32;
    const float radius = std::min(area.width, area.height - lamp_height - 4) / 2.56F;
    const Vec2 centre = area.centre() - Vec2(0, lamp_height / 2 + 2);
    const float stamped = ui::ease_out(seconds - stamp_at, 0.3F);
    const Colour colour = mix(theme::ink_soft, grade_colour(grade), stamped);
    const double accuracy = result.tally.accuracy * counted_share(seconds);

    canvas.circle(centre, radius,
                  {.fill = theme::night.faded(0.8F),
                   .fill_to = mix(theme::night, colour, 0.3F * stamped),
                   .glow = {colour.faded(0.35F * stamped), radius * 0.3F}});
    canvas.ring(centre, radius, radius * 0.09F, {.fill = theme::panel});
    canvas.arc(centre, radius, radius * 0.09F, -engine::quarter_turn,
               engine::full_turn * static_cast<float>(accuracy), {.fill = colour});
    if (lamp >= play::Lamp::clear) {
        draw_rays(canvas, centre, radius, colour, ui::ease_out(seconds - stamp_at, 0.6F));
    }
    canvas.text(ui::percent_words(accuracy), centre + Vec2(0, radius * 0.56F),
                {.size = std::max(radius * 0.21F, 15.0F),
                 .font = Font::bold,
                 .colour = theme::ink,
                 .align = Align::centre});
    canvas.text(grade, centre - Vec2(0, radius * 0.12F),
                {.size = radius * (grade.size() > 1 ? 0.95F : 1.15F) * (2 - stamped),
                 .font = Font::heavy,
                 .colour = colour.lighter(0.7F).faded(stamped),
                 .align = Align::centre,
                 .colour_to = colour.faded(stamped)});

    const auto entering = canvas.opacity(ui::ease_out(seconds - standing_at, 0.3F));
    const TextStyle words{.size = lamp_height * 0.5F,
                          .font = Font::heavy,
                          .colour = theme::night,
                          .align = Align::centre,
                          .tracking = 0.08F};
    const Rect plate =
        Rect::around(centre + Vec2(0, radius * 1.28F + 4 + lamp_height / 2),
                     {canvas.text_width(lamp_words(lamp), words) + lamp_height * 1.2F, lamp_height});
    canvas.box(plate, lamp_height / 2,
               {.fill = lamp_colour(lamp).lighter(0.35F),
                .fill_to = lamp_colour(lamp),
                .glow = {lamp_colour(lamp).faded(0.35F), 12}});
    canvas.text(lamp_words(lamp), plate.centre(), words);
}

void draw_figures(Canvas& canvas, const Rect& area, std::span<const Figure> figures) {
    Rect cell{area.x, area.y, area.width / static_cast<float>(figures.size()), area.height};
    for (const Figure& figure : figures) {
        canvas.text(figure.name, cell.centre() - Vec2(0, 13),
                    {.size = theme::caption_size,
                     .font = Font::bold,
                     .colour = theme::ink_soft,
                     .align = Align::centre,
                     .max_width = cell.width});
        canvas.text(figure.value, cell.centre() + Vec2(0, 11),
                    {.size = cell.width < 110 ? 19.0F : 23.0F,
                     .font = Font::heavy,
                     .colour = theme::ink,
                     .align = Align::centre,
                     .max_width = cell.width});
        cell.x += cell.width;
    }
}

} // namespace tutti::app
