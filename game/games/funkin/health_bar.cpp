#include "game/games/funkin/health_bar.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

// In pixels of a 720-high screen.
constexpr float longest_bar = 600;
constexpr float bar_thickness = 22;
constexpr float bar_inset = 54;
/// Left to the panels in the corners.
constexpr float corner_room = 300;
constexpr float icon_size = 104;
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

} // namespace

void draw_health_bar(Canvas& canvas, const Frame& frame, const Actor* player, const Actor* opponent) {
    const float scale = theme::scale_of(frame.size);
    const Vec2 screen = frame.size / scale;
    const auto scaled = canvas.transform({.zoom = scale});
    const Rect bar =
        Rect::around({screen.x / 2, frame.look.downscroll ? bar_inset + 10 : screen.y - bar_inset},
                     {std::min(longest_bar, screen.x - 2 * corner_room), bar_thickness});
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
    const float icon_room = corner_room + icon_size;
    const Vec2 meeting{std::clamp(front.x, icon_room, screen.x - icon_room), front.y};
    const auto show = [&](const Actor* actor, float side, float share) {
        if (actor != nullptr) {
            const auto placed = canvas.transform({.translate = meeting + Vec2(side * size * 0.5F, -2),
                                                  .zoom = size,
                                                  .rotation = tilt * side,
                                                  .stretch = {-side, 1}});
            actor->draw_icon(canvas, mood_at(share, frame));
        }
    };
    show(opponent, -1, 1 - life);
    show(player, 1, life);
}

} // namespace tutti::games::funkin
