#include "game/playfields/hud/panels.h"

#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/key_cap.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

#include <algorithm>
#include <cmath>

namespace tutti::playfields {
namespace {

constexpr float panel_padding = 12;
constexpr float row_height = 26;
constexpr float left_panel_width = 264;
constexpr float right_panel_width = 208;

/// A thin meter across a row, from `indent` to the row's end.
Rect meter_in(const Rect& row, float indent, float thickness) {
    return {row.x + indent, row.centre().y - thickness / 2, row.width - indent, thickness};
}

} // namespace

TextStyle hud_label(Colour colour, Align align) {
    return {.size = hud_text_size, .font = Font::heavy, .colour = colour, .align = align};
}

TextStyle bare_label(Colour colour, Align align) {
    TextStyle style = hud_label(colour, align);
    style.outline = {theme::night, 2};
    return style;
}

Rect draw_plate(const HudFrame& hud, const Rect& area, Colour rim, float radius) {
    const float opacity = hud.frame.look.key_colour ? 1 : 0.82F;
    hud.canvas.box(area, radius,
                   {.fill = theme::night.faded(opacity), .outline = {rim.faded(opacity), 1.5F}});
    return area.inset(panel_padding, 0);
}

void draw_meter(Canvas& canvas, const Rect& area, double level, Colour from, Colour to) {
    const float radius = area.height / 2;
    const Rect whole = area.inset(-1);
    const float filled = whole.width * static_cast<float>(std::clamp(level, 0.0, 1.0));
    {
        const auto clipped = canvas.clip({whole.x + filled, whole.y, whole.width, whole.height});
        canvas.box(area, radius, {.fill = theme::panel});
    }
    const auto clipped = canvas.clip({whole.x, whole.y, filled, whole.height});
    canvas.box(area, radius, {.fill = from, .fill_to = to, .gradient = engine::Gradient::across});
}

void draw_cells(Canvas& canvas, const Rect& area, int cells, float slant, double level, Colour from,
                Colour to) {
    constexpr float gap = 2.5F;
    const auto count = static_cast<float>(cells);
    const Vec2 lean(slant * area.height / 2, 0);
    for (int cell = 0; cell < cells; ++cell) {
        const auto place = static_cast<float>(cell);
        const Colour colour =
            mix(theme::panel, mix(from, to, place / count), static_cast<float>(level) * count - place);
        const Rect box{area.x + (area.width + gap) * place / count, area.y, (area.width + gap) / count - gap,
                       area.height};
        canvas.quad({{{box.at(0, 0) + lean, colour},
                      {box.at(1, 0) + lean, colour},
                      {box.at(1, 1) - lean, colour.darker(0.2F)},
                      {box.at(0, 1) - lean, colour.darker(0.2F)}}});
    }
}

void draw_song_row(const HudFrame& hud, const Rect& row) {
    Canvas& canvas = hud.canvas;
    const SongCaption& song = hud.song;
    TextStyle badge_style = hud_label(theme::night, Align::centre);
    badge_style.max_width = row.width * 0.45F;
    float used = 0;
    if (!song.difficulty.empty()) {
        const float width = std::min(canvas.text_width(song.difficulty, badge_style), badge_style.max_width);
        const Rect badge{row.x, row.centre().y - 10, width + 14, 20};
        canvas.box(badge, 10, {.fill = colour_of(song.tier)});
        canvas.text(song.difficulty, badge.centre(), badge_style);
        used = badge.width + 7;
    }
    TextStyle title = bare_label(theme::ink);
    title.font = Font::bold;
    title.max_width = row.width - used;
    canvas.text(song.title, {row.x + used, row.centre().y}, title);
}

void draw_score_digits(const HudFrame& hud, const Rect& area, Colour colour) {
    constexpr float capitals_in_em = 0.73F;
    const ShortText padded("{:0{}}", hud.tally().score, hud.tally().score < 0 ? 1 : 7);
    const std::string_view digits = padded;
    TextStyle style{
        .size = area.height / capitals_in_em, .font = Font::heavy, .anchor = engine::Anchor::baseline};
    style.size *= std::min(area.width / hud.canvas.text_width(digits, style), 1.0F);

    const std::size_t zeros = std::min(digits.find_first_not_of('0'), digits.size() - 1);
    style.colour = theme::rule;
    const float zeros_width = hud.canvas.text(digits.substr(0, zeros), area.at(0, 1), style);
    style.colour = theme::ink;
    style.colour_to = colour;
    hud.canvas.text(digits.substr(zeros), area.at(0, 1) + Vec2(zeros_width, 0), style);
}

void draw_life_figure(const HudFrame& hud, Vec2 position, const TextStyle& style) {
    const play::Tally& tally = hud.tally();
    hud.canvas.text(tally.life_points > 0 ? ShortText("{}", std::lround(tally.life * tally.life_points))
                                          : ShortText("{}%", std::lround(tally.life * 100)),
                    position, style);
}

Colour life_colour(const HudFrame& hud, Colour usual) {
    return hud.tally().in_danger ? theme::coral.lighter(0.4F * beat_pulse(hud.frame.beat)) : usual;
}

RankScale::RankScale(const HudFrame& hud) : level(hud.progress * static_cast<float>(hud.tally().accuracy)) {
    constexpr double highest_mark = 0.9;
    const auto& ranks = hud.frame.play.extras.rank_scores;
    if (ranks.back() > 0) {
        const auto place_of = [&](std::int64_t score) {
            const double share = static_cast<double>(score) / static_cast<double>(ranks.back());
            return static_cast<float>(std::clamp(share * highest_mark, 0.0, 1.0));
        };
        level = place_of(hud.tally().score);
        for (const std::int64_t score : ranks) {
            marks.push_back(place_of(score));
            reached += hud.tally().score >= score ? 1 : 0;
        }
    }
}

void draw_score_panel(HudFrame& hud) {
    const Rect inside = draw_plate(hud, hud.left.take(left_panel_width, 66));
    draw_song_row(hud, {inside.x, inside.y + 8, inside.width, 20});
    TextStyle style = hud_label(theme::ink_soft, Align::right);
    style.anchor = engine::Anchor::baseline;
    const float taken =
        hud.canvas.text(ui::percent_words(hud.tally().accuracy), {inside.right(), inside.y + 57}, style);
    draw_score_digits(hud, {inside.x, inside.y + 35, inside.width - taken - 8, 22});
}

void draw_life_panel(HudFrame& hud) {
    if (!hud.rules.gauge.empty()) {
        draw_gauge_row(hud, hud.rules.gauge, hud.tally().life, theme::gold);
        return;
    }
    const Rect row = draw_plate(hud, hud.right.take(right_panel_width, 34), life_colour(hud, theme::rule));
    hud.canvas.shape(Shape::heart,
                     Rect::around({row.x + 8, row.centre().y}, Vec2(16 + 3 * beat_pulse(hud.frame.beat))),
                     {.fill = life_colour(hud, theme::pink)});
    draw_meter(hud.canvas, meter_in(row, 25, 10), hud.tally().life, life_colour(hud, theme::cyan),
               life_colour(hud, theme::mint));
}

void draw_gauge_row(HudFrame& hud, std::string_view label, double level, Colour colour) {
    const Rect row = draw_plate(hud, hud.right.take(right_panel_width, row_height));
    const float taken = hud.canvas.text(label, row.at(0, 0.5F), hud_label(colour));
    draw_meter(hud.canvas, meter_in(row, taken + 8, 8), level, colour, colour.lighter(0.5F));
}

void draw_extra_panels(HudFrame& hud) {
    Canvas& canvas = hud.canvas;
    const Frame& frame = hud.frame;
    const play::Extras& extras = frame.play.extras;
    if (!frame.look.caption.empty()) {
        TextStyle style = hud_label(theme::ink_soft, Align::centre);
        style.max_width = right_panel_width - 2 * panel_padding;
        const float width = std::min(canvas.text_width(frame.look.caption, style), style.max_width);
        canvas.text(frame.look.caption,
                    draw_plate(hud, hud.right.take(width + 2 * panel_padding, row_height)).centre(), style);
    }
    if (extras.ex_score) {
        const Rect row = draw_plate(hud, hud.right.take(right_panel_width, row_height));
        canvas.text("EX SCORE", row.at(0, 0.5F), hud_label(theme::ink_soft));
        canvas.text(ui::percent_words(*extras.ex_score), row.at(1, 0.5F),
                    hud_label(theme::cyan, Align::right));
    }
    if (frame.now >= extras.skill_from && frame.now < extras.skill_until) {
        const double left =
            to_seconds(extras.skill_until - frame.now) / to_seconds(extras.skill_until - extras.skill_from);
        draw_gauge_row(hud, ShortText("SKILL {}", extras.skill_number), left, theme::gold);
    }
}

void draw_key_display(HudFrame& hud, const charts::Lanes& lanes) {
    const auto first = static_cast<std::size_t>(lanes.hidden_at_edges);
    const auto end = static_cast<std::size_t>(lanes.count - lanes.hidden_at_edges);
    PanelStack bottom_left(panel_padding, Align::left, hud.screen.y, true);
    const Rect row = (hud.layout.panels_at_bottom ? hud.left : bottom_left).take(left_panel_width, 30);
    const float pitch = std::min(row.width / static_cast<float>(end - first), row.height + 3);
    const auto& labels = hud.frame.look.key_labels;
    for (std::size_t lane = first; lane < end; ++lane) {
        const Rect cap{row.x + pitch * static_cast<float>(lane - first), row.y, pitch * 0.9F, row.height};
        const ShortText number("{}", lane - first + 1);
        draw_key_cap(hud.canvas, cap,
                     lane < labels.size() ? std::string_view(labels[lane]) : std::string_view(number),
                     hud.frame.play.lanes[0].at(lane).down);
    }
}

} // namespace tutti::playfields
