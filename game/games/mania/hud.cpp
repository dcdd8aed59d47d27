#include "game/games/mania/hud.h"

#include "game/games/mania/skins/skin_hud.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/feedback.h"
#include "game/playfields/hud/panels.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

#include <algorithm>
#include <span>

namespace tutti::games::mania {
namespace {

constexpr float hud_margin = 12;
constexpr float counts_width = 190;
constexpr float callout_size = 0.8F;

/// Of the counts of judgements, which have the combo above them.
float top_of_counts(float screen_height) {
    return 0.6F * screen_height - 98;
}

/// At the edge of the screen that notes move to.
Vec2 place_of_error_bar(Vec2 size, float scale, const columns::Track& player) {
    const float inset = 19 * scale;
    return {player.origin.x, player.upstream() < 0 ? size.y - inset : inset};
}

void draw_score_and_accuracy(HudFrame& hud, float width) {
    const Rect inside = draw_plate(hud, hud.right.take(width, 78));
    draw_score_digits(hud, {inside.x, inside.y + 8, inside.width, 34});
    const Vec2 row = inside.at(1, 0) + Vec2(0, 60);
    hud.canvas.text(ui::percent_words(hud.tally().accuracy), row,
                    {.size = 21, .font = Font::heavy, .colour = theme::ink_soft, .align = Align::right});
    draw_song_clock(hud, {inside.x + song_clock_reach, row.y});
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
    const auto names = std::span(hud.rules.verdicts).first(static_cast<std::size_t>(play::Verdict::miss) + 1);
    const auto is_used = [](const play::VerdictName& name) { return !name.word.empty(); };
    const float height = row_height * static_cast<float>(std::ranges::count_if(names, is_used)) + 14;
    const Rect inside = draw_plate(hud, {right - width, top_of_counts(hud.screen.y), width, height});
    float y = inside.y + 7 - row_height / 2;
    for (std::size_t verdict = 0; verdict < names.size(); ++verdict) {
        if (!is_used(names[verdict])) {
            continue;
        }
        y += row_height;
        const std::uint64_t count = hud.tally().verdicts.at(verdict);
        const float taken = hud.canvas.text(ShortText("{}", count), {inside.right(), y},
                                            {.size = hud_text_size + 1,
                                             .font = Font::bold,
                                             .colour = count > 0 ? theme::ink : theme::ink_faint,
                                             .align = Align::right});
        TextStyle label = hud_label(colour_of(static_cast<play::Verdict>(verdict)));
        label.max_width = inside.width - taken - 6;
        hud.canvas.text(names[verdict].word, {inside.x, y}, label);
    }
}

} // namespace

HudLayout layout_clear_of_notes(Vec2 size, float scale, const columns::Layout& lanes) {
    constexpr float narrowest_combo = 130;
    const columns::Track& player = lanes.track(0);
    const Vec2 error_bar = place_of_error_bar(size, scale, player);
    const Vec2 judgement = error_bar + Vec2(0, 38 * scale * player.upstream());
    const float left = (player.origin.x - player.width() / 2 - 0.1F * player.pitch) / scale - hud_margin;
    const float room = std::min(left - hud_margin, counts_width);
    return {.judgement = judgement,
            .combo = room >= narrowest_combo && lanes.tracks().size() == 1
                         ? Vec2(left - room / 2, top_of_counts(size.y / scale) - 40) * scale
                         : judgement - Vec2(160 * scale, 0),
            .hit_error_bar = error_bar,
            .callout_size = callout_size};
}

HudLayout layout_in_lanes(Vec2 size, float scale, const columns::Layout& lanes, const SkinFolder* skin) {
    const columns::Track& player = lanes.track(0);
    const auto at_height = [&](std::string_view key, float usual) {
        const float height = skin != nullptr ? skin->section.number(key, usual) : usual;
        const float share = std::clamp(height / skin_screen_height, 0.03F, 0.97F);
        return Vec2(player.origin.x, size.y * (player.upstream() < 0 ? share : 1 - share));
    };
    const Vec2 judgement = at_height("scoreposition", 300);
    // A skin's keys would cover the bar at the screen's edge.
    const Vec2 under_judgement = judgement + Vec2(0, (judgement.y < size.y * 0.8F ? 0.08F : -0.08F) * size.y);
    return {.judgement = judgement,
            .combo = at_height("comboposition", 111),
            .hit_error_bar = skin != nullptr ? under_judgement : place_of_error_bar(size, scale, player),
            .callout_size = callout_size};
}

void draw_mania_hud(HudFrame& hud, const columns::Layout& lanes, float rim, const SkinHud* skin) {
    constexpr float narrowest_song = 200;
    const columns::Track& player = lanes.track(0);
    const float left = (player.origin.x - player.width() / 2 - rim) / hud.scale;
    const float right = (player.origin.x + player.width() / 2 + rim) / hud.scale;
    const float left_room = left - 2 * hud_margin;
    const float right_room = hud.screen.x - right - 2 * hud_margin;

    const float score_width = std::clamp(right_room - 52, 170.0F, 214.0F);
    if (skin == nullptr || !skin->draw_score(hud, std::max(right_room - 52, score_width))) {
        draw_score_and_accuracy(hud, score_width);
    }
    // A lone opponent has the left of the screen, and so may a skin's stage.
    const bool is_left_taken =
        lanes.tracks().size() == 2 || (left_room < narrowest_song && left_room + 1 < right_room);
    const Rect song = is_left_taken ? hud.right.take(score_width, 38)
                                    : hud.left.take(std::clamp(left_room, narrowest_song, 300.0F), 38);
    draw_song_row(hud, draw_plate(hud, song).inset(0, 8));
    if (skin == nullptr || !skin->draw_life(hud, (player.origin.x + player.width() / 2) / hud.scale)) {
        draw_life_column(hud, right + 6, player.upstream() < 0);
    }
    // A skin is all that its player wants to see.
    if (skin == nullptr && lanes.tracks().size() == 1 && left_room >= counts_width &&
        !hud.frame.look.key_colour) {
        draw_verdict_counts(hud, left - hud_margin, counts_width);
    }
}

void draw_song_clock(const HudFrame& hud, Vec2 centre) {
    constexpr float thickness = 4;
    constexpr float radius = song_clock_reach - thickness / 2;
    hud.canvas.ring(centre, radius, thickness, {.fill = theme::rule});
    hud.canvas.arc(centre, radius, thickness, -engine::quarter_turn, engine::full_turn * hud.progress,
                   {.fill = theme::pink});
}

bool is_holding(const Frame& frame) {
    return std::ranges::any_of(frame.play.lanes[0], &play::LaneState::holding);
}

float combo_stretch(const Frame& frame) {
    constexpr float seconds = 0.16F;
    const play::Judgement* latest = latest_worded(frame.play);
    return latest == nullptr || frame.look.reduced_motion
               ? 1
               : 1.25F - 0.25F * ease_out(share_of(frame.age_of(latest->time), seconds));
}

void draw_bare_combo(const HudFrame& hud, Vec2 centre) {
    if (hud.tally().combo < 2) {
        return;
    }
    const Colour colour = is_holding(hud.frame) ? theme::gold.darker(0.15F) : theme::ink_faint;
    const auto stretched =
        hud.canvas.transform({.translate = centre, .stretch = {1, combo_stretch(hud.frame)}});
    hud.canvas.text(ShortText("{}", hud.tally().combo), {}, callout(46, colour.lighter(0.35F), colour));
}

} // namespace tutti::games::mania
