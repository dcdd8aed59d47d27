#include "game/games/mania/hud.h"

#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/feedback.h"
#include "game/playfields/hud/panels.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

#include <algorithm>

namespace tutti::games::mania {
namespace {

constexpr float hud_margin = 12;

void draw_score_and_accuracy(HudFrame& hud, float width) {
    constexpr float clock_radius = 9;
    const Rect inside = draw_plate(hud, hud.right.take(width, 78));
    draw_score_digits(hud, {inside.x, inside.y + 8, inside.width, 34});
    const Vec2 row = inside.at(1, 0) + Vec2(0, 60);
    hud.canvas.text(ui::percent_words(hud.tally().accuracy), row,
                    {.size = 21, .font = Font::heavy, .colour = theme::ink_soft, .align = Align::right});
    const Vec2 clock(inside.x + clock_radius + 2, row.y);
    hud.canvas.ring(clock, clock_radius, 4, {.fill = theme::rule});
    hud.canvas.arc(clock, clock_radius, 4, -engine::quarter_turn, engine::full_turn * hud.progress,
                   {.fill = theme::pink});
}

/// It stands level with the keys, and fills away from them.
void draw_life_column(const HudFrame& hud, float left, bool falling) {
    constexpr float width = 12;
    const float height = hud.screen.y * 0.5F;
    const float top = falling ? hud.screen.y - hud_margin - height : hud.screen.y * 0.22F;
    const Rect tube{left, top, width, height};
    hud.canvas.box(tube, width / 2, {.fill = theme::night, .outline = {theme::rule, 1}});
    const Rect full = tube.inset(3);
    const float level = full.height * static_cast<float>(std::clamp(hud.tally().life, 0.0, 1.0));
    hud.canvas.box({full.x, full.bottom() - level, full.width, level}, full.width / 2,
                   {.fill = life_colour(hud, theme::mint), .fill_to = life_colour(hud, theme::cyan)});
}

void draw_verdict_counts(const HudFrame& hud, float right, float width) {
    constexpr float row_height = 25;
    constexpr auto rows = static_cast<std::size_t>(play::Verdict::miss) + 1;
    constexpr float height = row_height * rows + 14;
    const Rect inside = draw_plate(hud, {right - width, (hud.screen.y - height) * 0.6F, width, height});
    for (std::size_t row = 0; row < rows; ++row) {
        const auto verdict = static_cast<play::Verdict>(row);
        const float y = inside.y + 7 + row_height * (static_cast<float>(row) + 0.5F);
        const std::uint64_t count = hud.tally().verdicts.at(row);
        if (const std::string_view word = hud.rules.name_of(verdict).word; !word.empty()) {
            const float taken = hud.canvas.text(ShortText("{}", count), {inside.right(), y},
                                                {.size = hud_text_size + 1,
                                                 .font = Font::bold,
                                                 .colour = count > 0 ? theme::ink : theme::ink_faint,
                                                 .align = Align::right});
            TextStyle label = hud_label(colour_of(verdict));
            label.max_width = inside.width - taken - 6;
            hud.canvas.text(word, {inside.x, y}, label);
        }
    }
}

} // namespace

void draw_mania_hud(HudFrame& hud, const columns::Layout& lanes, float rim) {
    constexpr float counts_width = 190;
    const columns::Track& player = lanes.track(0);
    const float beside = (player.width() / 2 + rim) / hud.scale;
    const float room = hud.screen.x / 2 - beside - 2 * hud_margin;

    const Rect song = draw_plate(hud, hud.left.take(std::clamp(room, 200.0F, 320.0F), 38));
    draw_song_row(hud, song.inset(0, 8));
    draw_score_and_accuracy(hud, std::clamp(room - 52, 170.0F, 214.0F));
    draw_life_column(hud, hud.screen.x / 2 + beside + 6, player.upstream() < 0);
    if (lanes.tracks().size() == 1 && room >= counts_width && !hud.frame.look.key_colour) {
        draw_verdict_counts(hud, hud.screen.x / 2 - beside - hud_margin, counts_width);
    }
}

void draw_bare_combo(const HudFrame& hud, Vec2 centre) {
    constexpr float stretch_seconds = 0.16F;
    const Frame& frame = hud.frame;
    if (hud.tally().combo < 2) {
        return;
    }
    const play::Judgement* latest = latest_worded(frame.play);
    const float settled = latest == nullptr || frame.look.reduced_motion
                              ? 1
                              : ease_out(share_of(frame.age_of(latest->time), stretch_seconds));
    const bool holding = std::ranges::any_of(frame.play.lanes[0], &play::LaneState::holding);
    const Colour colour = holding ? theme::gold : theme::ink_soft;
    const auto stretched =
        hud.canvas.transform({.translate = centre, .stretch = {1, 1.25F - 0.25F * settled}});
    hud.canvas.text(ShortText("{}", hud.tally().combo), {}, callout(46, colour.lighter(0.6F), colour));
}

} // namespace tutti::games::mania
