#include "game/playfields/hud/panels.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/key_cap.h"
#include "game/playfields/hud/ensemble_show.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

namespace tutti::playfields {
namespace {

constexpr float panel_padding = 12;
constexpr float row_height = 24;

TextStyle small_capitals(Colour colour, Align align = Align::left) {
    return {.size = 11, .font = Font::heavy, .colour = colour, .align = align, .tracking = 0.08F};
}

/// Returns the area inside its padding.
Rect draw_plate(Canvas& canvas, const Frame& frame, const Rect& area, Colour rim = theme::rule) {
    const float opacity = frame.look.key_colour ? 1 : 0.78F;
    canvas.box(area, 12, {.fill = theme::night.faded(opacity), .outline = {rim.faded(opacity), 1}});
    return area.inset(panel_padding, 0);
}

void draw_meter(Canvas& canvas, const Rect& area, double level, Colour from, Colour to) {
    const float radius = area.height / 2;
    canvas.box(area, radius, {.fill = theme::panel});
    const auto filled = static_cast<float>(std::clamp(level, 0.0, 1.0));
    const auto clipped = canvas.clip({area.x - 1, area.y - 1, (area.width + 2) * filled, area.height + 2});
    canvas.box(area, radius, {.fill = from, .fill_to = to, .gradient = engine::Gradient::across});
}

/// A thin meter across a row, from `indent` to the row's end.
Rect meter_in(const Rect& row, float indent, float thickness = 6) {
    return {row.x + indent, row.centre().y - thickness / 2, row.width - indent, thickness};
}

void draw_song_row(Canvas& canvas, const Rect& row, const SongCaption& song) {
    TextStyle badge_style = small_capitals(theme::night, Align::centre);
    badge_style.max_width = row.width * 0.42F;
    float used = 0;
    if (!song.difficulty.empty()) {
        const float width = std::min(canvas.text_width(song.difficulty, badge_style), badge_style.max_width);
        const Rect badge{row.x, row.y, width + 14, row.height};
        canvas.box(badge, row.height / 2, {.fill = colour_of(song.tier)});
        canvas.text(song.difficulty, badge.centre(), badge_style);
        used = badge.width + 7;
    }
    canvas.text(song.title, {row.x + used, row.centre().y},
                {.size = theme::caption_size,
                 .font = Font::bold,
                 .colour = theme::ink,
                 .max_width = row.width - used});
}

void draw_score_row(Canvas& canvas, const Rect& row, const play::Tally& tally) {
    const float accuracy_width = canvas.text(ui::percent_words(tally.accuracy), {row.right(), row.bottom()},
                                             {.size = 16,
                                              .font = Font::bold,
                                              .colour = theme::ink_soft,
                                              .align = Align::right,
                                              .anchor = engine::Anchor::baseline});
    const ShortText padded("{:0{}}", tally.score, tally.score < 0 ? 1 : 7);
    const std::string_view digits = padded;
    TextStyle style{.size = 30, .font = Font::heavy, .anchor = engine::Anchor::baseline};
    style.size *= std::min((row.width - accuracy_width - 8) / canvas.text_width(digits, style), 1.0F);

    const std::size_t zeros = std::min(digits.find_first_not_of('0'), digits.size() - 1);
    style.colour = theme::rule;
    const float zeros_width = canvas.text(digits.substr(0, zeros), {row.x, row.bottom()}, style);
    style.colour = theme::ink;
    canvas.text(digits.substr(zeros), {row.x + zeros_width, row.bottom()}, style);
}

void draw_rank_row(Canvas& canvas, const Rect& row, const play::Snapshot& play) {
    constexpr std::string_view letters = "CBAS";
    const auto& ranks = play.extras.rank_scores;
    const double full = static_cast<double>(ranks.back()) / 0.92;
    const Rect meter = meter_in(row, 0);
    draw_meter(canvas, meter, static_cast<double>(play.tally.score) / full, theme::cyan, theme::pink);
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        const Vec2 place = meter.at(static_cast<float>(static_cast<double>(ranks[rank]) / full), 0.5F);
        const bool reached = play.tally.score >= ranks[rank];
        canvas.circle(place, 8, {.fill = reached ? theme::gold : theme::rule});
        canvas.text(letters.substr(rank, 1), place,
                    {.size = 11,
                     .font = Font::heavy,
                     .colour = reached ? theme::night : theme::ink_soft,
                     .align = Align::centre});
    }
}

void draw_gauge_row(Canvas& canvas, const Frame& frame, PanelStack& stack, std::string_view label,
                    double level, Colour colour) {
    const Rect row = draw_plate(canvas, frame, stack.take(row_height));
    canvas.text(label, row.at(0, 0.5F), small_capitals(colour));
    draw_meter(canvas, meter_in(row, 76), level, colour, colour.lighter(0.5F));
}

} // namespace

void draw_score_panel(Canvas& canvas, const Frame& frame, PanelStack& stack, const SongCaption& song) {
    const bool ranked = frame.play.extras.rank_scores.back() > 0;
    const Rect inside = draw_plate(canvas, frame, stack.take(ranked ? 86 : 64));
    draw_song_row(canvas, {inside.x, inside.y + 8, inside.width, 17}, song);
    draw_score_row(canvas, {inside.x, inside.y + 30, inside.width, 25}, frame.play.tally);
    if (ranked) {
        draw_rank_row(canvas, {inside.x, inside.y + 63, inside.width, 16}, frame.play);
    }
}

void draw_life_panel(Canvas& canvas, const Frame& frame, PanelStack& stack, const play::RuleSet& rules) {
    const play::Tally& tally = frame.play.tally;
    const float pulse = beat_pulse(frame.beat);
    const Colour rim = tally.in_danger ? mix(theme::rule, theme::coral, 0.4F + pulse) : theme::rule;
    Rect row = draw_plate(canvas, frame, stack.take(34), rim);
    if (!rules.gauge.empty()) {
        canvas.text(rules.gauge, row.at(0, 0.5F), small_capitals(theme::ink_soft));
        draw_meter(canvas, meter_in(row, 76, 10), tally.life, theme::violet, theme::gold);
        return;
    }
    canvas.shape(Shape::heart, Rect::around({row.x + 8, row.centre().y}, Vec2(16 + 3 * pulse)),
                 {.fill = tally.in_danger ? theme::coral : theme::pink});
    if (tally.life_points > 0) {
        const TextStyle style{.size = theme::caption_size,
                              .font = Font::heavy,
                              .colour = tally.in_danger ? theme::coral : theme::ink,
                              .align = Align::right};
        canvas.text(ShortText("{}", std::lround(tally.life * tally.life_points)), row.at(1, 0.5F), style);
        row.width -= canvas.text_width(ShortText("{}", tally.life_points), style) + 8;
    }
    draw_meter(canvas, meter_in(row, 25, 10), tally.life, tally.in_danger ? theme::coral : theme::cyan,
               tally.in_danger ? theme::coral : theme::mint);
}

void draw_extra_panels(Canvas& canvas, const Frame& frame, PanelStack& stack, const charts::Chart& chart) {
    const play::Extras& extras = frame.play.extras;
    if (extras.ex_score) {
        const Rect row = draw_plate(canvas, frame, stack.take(row_height));
        canvas.text("EX SCORE", row.at(0, 0.5F), small_capitals(theme::ink_soft));
        canvas.text(
            ui::percent_words(*extras.ex_score), row.at(1, 0.5F),
            {.size = theme::caption_size, .font = Font::heavy, .colour = theme::cyan, .align = Align::right});
    }
    if (is_ensemble_time(chart, frame)) {
        const Colour colour =
            extras.ensemble_gauge >= 1 ? theme::gold.lighter(beat_pulse(frame.beat)) : theme::pink;
        draw_gauge_row(canvas, frame, stack, "ENSEMBLE", extras.ensemble_gauge, colour);
    }
    if (frame.now >= extras.skill_from && frame.now < extras.skill_until) {
        const double left =
            to_seconds(extras.skill_until - frame.now) / to_seconds(extras.skill_until - extras.skill_from);
        draw_gauge_row(canvas, frame, stack, ShortText("SKILL {}", extras.skill_number), left, theme::gold);
    }
}

void draw_caption(Canvas& canvas, const Frame& frame, PanelStack& stack) {
    if (frame.look.caption.empty()) {
        return;
    }
    const Rect row = stack.take(row_height);
    TextStyle style = small_capitals(theme::ink_soft, Align::centre);
    style.max_width = row.width - 2 * panel_padding;
    const float width = std::min(canvas.text_width(frame.look.caption, style) + 2 * panel_padding, row.width);
    const Rect inside = draw_plate(canvas, frame, {row.right() - width, row.y, width, row.height});
    canvas.text(frame.look.caption, inside.centre(), style);
}

void draw_key_display(Canvas& canvas, const Frame& frame, PanelStack& stack, const charts::Lanes& lanes) {
    const auto first = static_cast<std::size_t>(lanes.hidden_at_edges);
    const auto end = static_cast<std::size_t>(lanes.count - lanes.hidden_at_edges);
    const Rect row = stack.take(28);
    const float pitch = std::min(row.width / static_cast<float>(end - first), row.height + 3);
    const auto& labels = frame.look.key_labels;
    for (std::size_t lane = first; lane < end; ++lane) {
        const Rect cap{row.x + pitch * static_cast<float>(lane - first), row.y, pitch * 0.9F, row.height};
        const ShortText number("{}", lane - first + 1);
        draw_key_cap(canvas, cap,
                     lane < labels.size() ? std::string_view(labels[lane]) : std::string_view(number),
                     frame.play.lanes[0].at(lane).down);
    }
}

} // namespace tutti::playfields
