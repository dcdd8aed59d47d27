#include "game/playfields/hud/feedback.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/short_text.h"

namespace tutti::playfields {
namespace {

/// 1 at a hit, and 0 once its pop has settled.
float pop_of(const Look& look, float age) {
    constexpr float pop_seconds = 0.14F;
    return look.reduced_motion ? 0 : 1 - ease_out(share_of(age, pop_seconds));
}

/// Draws large lettering at the layout's size and slant, no wider than a callout, and swollen by `pop`.
void draw_callout(Canvas& canvas, const HudLayout& layout, std::string_view text, Vec2 centre,
                  const TextStyle& style, float pop) {
    constexpr float swell = 0.16F;
    const float fit = std::min(callout_extent.x / (1 + swell) / canvas.text_width(text, style), 1.0F);
    const auto placed = canvas.transform({.translate = centre,
                                          .zoom = layout.callout_size * fit * (1 + swell * pop),
                                          .slant = layout.callout_slant});
    canvas.text(text, {}, style);
}

} // namespace

TextStyle callout(float size, Colour top, Colour bottom, float tracking) {
    return {.size = size,
            .font = Font::heavy,
            .colour = top,
            .align = Align::centre,
            .tracking = tracking,
            .outline = {theme::night, std::min(size * 0.14F, 3.5F)},
            .colour_to = bottom};
}

const play::Judgement* latest_worded(const play::Snapshot& play) {
    const play::Judgement* latest = nullptr;
    for (const play::Judgement& judgement : play.recent) {
        if (judgement.scored && judgement.verdict <= play::Verdict::miss) {
            latest = &judgement;
        }
    }
    return latest;
}

void draw_countdown(Canvas& canvas, const play::CountdownState& countdown, const Look& look,
                    const HudLayout& layout) {
    struct Step {
        std::string_view word;
        Colour colour;
    };
    static constexpr std::array<Step, 3> steps{
        {{"READY", theme::cyan}, {"SET", theme::gold}, {"GO!", theme::pink}}};
    if (countdown.step < 1 || countdown.length <= SongTime::zero()) {
        return;
    }
    const auto& [word, colour] = steps.at(static_cast<std::size_t>(countdown.step - 1));
    const auto age = static_cast<float>(to_seconds(countdown.age));
    const float left = 1 - age / static_cast<float>(to_seconds(countdown.length));
    const auto faded = canvas.opacity(left * 3);
    const auto placed =
        canvas.transform({.translate = layout.judgement, .zoom = hud_scale(canvas.size(), look)});
    draw_callout(canvas, layout, word, {}, callout(56, engine::white, colour, 0.04F), pop_of(look, age));
}

void draw_judgement_word(const HudFrame& hud, Vec2 centre) {
    constexpr float shown_seconds = 0.5F;
    constexpr float leaving_seconds = 0.1F;
    const play::Judgement* judgement = latest_worded(hud.frame.play);
    if (judgement == nullptr) {
        return;
    }
    const float age = hud.frame.age_of(judgement->time);
    const auto faded = hud.canvas.opacity(1 - share_of(age - shown_seconds, leaving_seconds));
    const bool missed = judgement->verdict == play::Verdict::miss;
    const Colour colour = colour_of(judgement->verdict);
    draw_callout(hud.canvas, hud.layout, hud.rules.name_of(judgement->verdict).word,
                 centre + Vec2(0, missed ? 16 * age - 6 : -6),
                 callout(34, colour.lighter(0.8F), colour, 0.04F), missed ? 0 : pop_of(hud.frame.look, age));
    if (judgement->offset && !missed && judgement->verdict != play::Verdict::tier1) {
        const bool early = judgement->offset->count() < 0;
        const Colour timing = early ? theme::early : theme::late;
        hud.canvas.text(early ? "EARLY" : "LATE", centre + Vec2(0, 6 + 15 * hud.layout.callout_size),
                        callout(hud_text_size, timing, timing, 0.14F));
    }
}

void draw_combo_count(const HudFrame& hud, Vec2 centre) {
    constexpr std::uint64_t shortest_shown = 2;
    const play::Tally& tally = hud.tally();
    if (tally.combo < shortest_shown) {
        return;
    }
    const play::Judgement* judgement = latest_worded(hud.frame.play);
    const float pop = judgement != nullptr ? pop_of(hud.frame.look, hud.frame.age_of(judgement->time)) : 0;
    const Colour colour = tally.full_combo ? theme::gold : theme::ink_soft;
    hud.canvas.text("COMBO", centre + Vec2(0, 2 + 22 * hud.layout.callout_size),
                    callout(hud_text_size, colour, colour, 0.16F));
    draw_callout(hud.canvas, hud.layout, ShortText("{}", tally.combo), centre - Vec2(0, 9),
                 callout(52, engine::white, colour.lighter(0.35F + 0.65F * pop)), pop);
}

void draw_hit_error_bar(Canvas& canvas, const Frame& frame, Vec2 centre) {
    constexpr float half_width = 70;
    constexpr float widest_error_seconds = 0.135F;
    constexpr float tick_seconds = 3;
    const auto is_shown = [&](const play::Judgement& hit) {
        return hit.scored && hit.offset && is_hit(hit.verdict) && frame.age_of(hit.time) < tick_seconds;
    };
    if (std::ranges::none_of(frame.play.recent, is_shown)) {
        return;
    }
    canvas.box(Rect::around(centre, {2 * half_width + 4, 5}), 2.5F,
               {.fill = theme::early.darker(0.35F),
                .fill_to = theme::late.darker(0.25F),
                .gradient = engine::Gradient::across,
                .outline = {theme::night, 1}});
    canvas.line(centre - Vec2(0, 7), centre + Vec2(0, 7), 2, {.fill = theme::ink});

    float sum = 0;
    float weight = 0;
    for (const play::Judgement& hit : frame.play.recent) {
        if (is_shown(hit)) {
            const auto error = static_cast<float>(to_seconds(*hit.offset)) / widest_error_seconds;
            const float x = half_width * std::clamp(error, -1.0F, 1.0F);
            const float left = 1 - frame.age_of(hit.time) / tick_seconds;
            canvas.line(centre + Vec2(x, -6 * left), centre + Vec2(x, 6 * left), 2,
                        {.fill = colour_of(hit.verdict)});
            sum += x * left;
            weight += left;
        }
    }
    canvas.shape(Shape::triangle, Rect::around(centre + Vec2(sum / weight, 12), {9, 6}),
                 {.fill = theme::ink});
}

} // namespace tutti::playfields
