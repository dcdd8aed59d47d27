#include "game/games/funkin/health_bar.h"

#include "engine/graphics/canvas.h"
#include "game/play/events/event_state.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/panels.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

// In the HUD's units.
constexpr float longest_bar = 600;
constexpr float bar_thickness = 20;
constexpr float bar_inset = 74;
/// Left to the panels in the corners.
constexpr float corner_room = 250;
constexpr float icon_size = 92;
/// With less of the bar than this, an icon looks worried.
constexpr float losing_share = 0.2F;

Mood mood_at(float share, const Frame& frame) {
    const Mood::Kind otherwise = share > 1 - losing_share ? Mood::Kind::winning : Mood::Kind::calm;
    return {share < losing_share ? Mood::Kind::losing : otherwise,
            frame.look.reduced_motion ? 0 : to_seconds(frame.now)};
}

Colour bar_colour(const Actor* actor, const Look& look, Colour otherwise) {
    if (actor == nullptr) {
        return otherwise;
    }
    const Colour own = actor->colour();
    const Colour key = look.key_colour.value_or(Colour{-1, -1, -1, 1});
    const bool keyed_out = std::abs(own.r - key.r) + std::abs(own.g - key.g) + std::abs(own.b - key.b) < 0.8F;
    return keyed_out ? otherwise : own;
}

/// Behind the receptors, where no note comes; on the right if the key display has that corner.
Rect song_row_area(const HudFrame& hud) {
    constexpr Vec2 size{corner_room - 12, 20};
    const Look& look = hud.frame.look;
    const float left = look.downscroll && look.key_display ? hud.screen.x - corner_room : 12;
    return {left, look.downscroll ? hud.screen.y - size.y - 10 : 10, size.x, size.y};
}

void draw_score_line(const HudFrame& hud, Vec2 centre) {
    const play::Tally& tally = hud.tally();
    const std::uint64_t misses = tally.verdicts.at(static_cast<std::size_t>(play::Verdict::miss));
    const ShortText score("Score: {}  |  ", tally.score);
    const ShortText missed("Misses: {}  |  ", misses);
    const ShortText rating("Rating: {}{}", ui::percent_words(tally.accuracy), tally.full_combo ? " FC" : "");
    const std::array<std::string_view, 3> parts{score, missed, rating};
    TextStyle style = bare_label(theme::ink);
    style.size = 17;
    for (const std::string_view part : parts) {
        centre.x -= hud.canvas.text_width(part, style) / 2;
    }
    for (const std::string_view part : parts) {
        centre.x += hud.canvas.text(part, centre, style);
    }
}

} // namespace

void draw_health_bar(HudFrame& hud, const Actor* player, const Actor* opponent) {
    Canvas& canvas = hud.canvas;
    const Frame& frame = hud.frame;
    draw_song_row(hud, song_row_area(hud));
    const auto bopped =
        canvas.transform({.zoom = static_cast<float>(1 + frame.events.hud.pulse + frame.events.hud.bop),
                          .pivot = hud.screen / 2.0F});
    const Rect bar =
        Rect::around({hud.screen.x / 2, frame.look.downscroll ? bar_inset - 12 : hud.screen.y - bar_inset},
                     {std::min(longest_bar, hud.screen.x - 2 * corner_room - icon_size), bar_thickness});
    const auto life = static_cast<float>(std::clamp(frame.play.tally.life, 0.0, 1.0));
    const Vec2 front = bar.at(1 - life, 0.5F);

    const auto paint = [&](Colour colour) {
        canvas.box(
            bar, bar.height / 2,
            {.fill = colour.lighter(0.3F), .fill_to = colour.darker(0.15F), .outline = {theme::night, 4}});
    };
    paint(bar_colour(opponent, frame.look, theme::coral));
    {
        const auto clipped = canvas.clip({front.x, bar.y - 1, bar.width, bar.height + 2});
        paint(bar_colour(player, frame.look, theme::cyan));
    }

    const float pulse = beat_pulse(frame.beat);
    const float size = icon_size * (1 + 0.16F * pulse);
    const float tilt = 0.1F * pulse * (phase_of(frame.beat, 2) < 0.5F ? 1.0F : -1.0F);
    const auto show = [&](const Actor* actor, float side, float share) {
        if (actor != nullptr) {
            const auto placed = canvas.transform({.translate = front + Vec2(side * size * 0.5F, -6),
                                                  .zoom = size,
                                                  .rotation = tilt * side,
                                                  .stretch = {-side, 1}});
            actor->draw_icon(canvas, mood_at(share, frame));
        }
    };
    show(opponent, -1, 1 - life);
    show(player, 1, life);
    draw_score_line(hud, bar.centre() + Vec2(0, 48));
}

} // namespace tutti::games::funkin
