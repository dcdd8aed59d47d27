#include "game/playfields/hud/celebration.h"

#include "game/play/result.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/feedback.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace tutti::playfields {
namespace {

struct Honour {
    std::string_view words;
    /// The letters run through these.
    std::span<const Colour> colours;
    int sparks = 0;
};

constexpr std::array full_combo_colours{theme::gold, Colour::hex(0xFFA94D), theme::gold};
constexpr std::array all_perfect_colours{theme::pink, theme::gold, theme::mint, theme::cyan, theme::violet};

std::optional<Honour> honour_of(const play::Tally& tally) {
    if (!play::is_celebrated(tally)) {
        return std::nullopt;
    }
    return play::lamp_of(tally) == play::Lamp::all_perfect ? Honour{"ALL PERFECT", all_perfect_colours, 70}
                                                           : Honour{"FULL COMBO", full_combo_colours, 40};
}

Colour colour_along(const Honour& honour, float share) {
    const float place = std::clamp(share, 0.0F, 0.999F) * static_cast<float>(honour.colours.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return mix(honour.colours[index], honour.colours[index + 1], phase_of(place));
}

/// A dark band between two lines of light, which run out from the middle.
void draw_sash(const HudFrame& hud, const Honour& honour, float opened) {
    constexpr float half_height = 62;
    const bool keyed = hud.frame.look.key_colour.has_value();
    const float reach = keyed ? 400 : hud.screen.x / 2;
    for (const float side : {-1.0F, 1.0F}) {
        const auto strip = [&](float top, float bottom, Colour colour) {
            const float end = side * reach * opened;
            const Colour tail = colour.faded(keyed ? 1 : 0.1F);
            const auto half =
                hud.canvas.clip({std::min(end, 0.0F), top - 2, std::abs(end), bottom - top + 4});
            hud.canvas.quad({{{{-side, top}, colour},
                              {{end, top}, tail},
                              {{end, bottom}, tail},
                              {{-side, bottom}, colour}}});
        };
        strip(-half_height, half_height, theme::night.faded(keyed ? 1 : 0.94F));
        strip(-half_height - 3, -half_height, honour.colours.front());
        strip(half_height, half_height + 3, honour.colours.back());
    }
}

/// They burst from behind the words, slow down and sink.
void draw_sparks(Canvas& canvas, const Honour& honour, float age) {
    Scatter scatter(21);
    for (int spark = 0; spark < honour.sparks; ++spark) {
        const Vec2 start(scatter.between(-260, 260), 0);
        const Vec2 way = engine::direction(scatter.next() * engine::full_turn);
        const float share = share_of(age - 0.12F, scatter.between(1.2F, 2.2F));
        const Vec2 place =
            start + way * scatter.between(110, 270) * ease_out(share) + Vec2(0, 60 * share * share);
        const float size = scatter.between(14, 36) * (1 - share * share) * std::min(share * 20, 1.0F);
        const Colour colour = colour_along(honour, scatter.next());
        canvas.shape(spark % 3 == 0 ? Shape::star : Shape::spark, Rect::around(place, Vec2(size)),
                     {.fill = colour.lighter(0.6F), .fill_to = colour, .rotation = way.x * 3 * share});
    }
}

/// The letters land one after another, and then a gleam runs over them.
void draw_letters(Canvas& canvas, const Honour& honour, float age) {
    TextStyle style = callout(88, engine::white, engine::white, 0.03F);
    style.outline.width = 6;
    const float width = canvas.text_width(honour.words, style);
    const auto leaning = canvas.transform({.slant = 0.18F});
    for (std::size_t index = 0; index < honour.words.size(); ++index) {
        const std::string_view letter = honour.words.substr(index, 1);
        const float x = canvas.text_width(honour.words.substr(0, index + 1), style) -
                        canvas.text_width(letter, style) / 2;
        const float along = x / width;
        const float landed = ease_out(share_of(age - 0.28F * along, 0.2F));
        const float gleam = std::max(1 - std::abs(age - 0.8F - 0.5F * along) * 7, 0.0F);
        const Colour colour = colour_along(honour, along);
        style.colour = colour.lighter(0.8F);
        style.colour_to = colour.lighter(0.8F * gleam);
        const auto placed = canvas.transform({.translate = {x - width / 2, -8 * gleam}, .zoom = 2 - landed});
        const auto faded = canvas.opacity(landed);
        canvas.text(letter, {}, style);
    }
}

} // namespace

void draw_celebration(const HudFrame& hud) {
    constexpr float leaving_seconds = 0.3F;
    const Frame& frame = hud.frame;
    const float age = frame.age_of(frame.play.completed_at);
    const std::optional<Honour> honour = honour_of(hud.tally());
    if (!honour || frame.now < frame.play.completed_at || age >= celebration_seconds) {
        return;
    }
    const bool calm = frame.look.reduced_motion;
    const float shown = std::min(share_of(celebration_seconds - age, leaving_seconds),
                                 calm ? share_of(age, leaving_seconds) : 1);
    // What fades would not key out.
    const auto faded = hud.canvas.opacity(frame.look.key_colour ? 1 : shown);
    const auto placed = hud.canvas.transform(
        {.translate = hud.screen * Vec2(0.5F, 0.46F), .zoom = std::min(hud.screen.y / 640, 1.0F)});
    const float motion_age = calm ? celebration_seconds : age;
    draw_sparks(hud.canvas, *honour, motion_age);
    draw_sash(hud, *honour, ease_out(share_of(motion_age, 0.35F)));
    draw_letters(hud.canvas, *honour, motion_age);
}

} // namespace tutti::playfields
