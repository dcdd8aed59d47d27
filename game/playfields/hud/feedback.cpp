#include "game/playfields/hud/feedback.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/short_text.h"

namespace tutti::playfields {
namespace {

/// The latest judgement that has a word. How a dance hold ended is the playfield's to show.
const play::Judgement* latest_worded(const play::Snapshot& play) {
    const play::Judgement* latest = nullptr;
    for (const play::Judgement& judgement : play.recent) {
        if (judgement.scored && judgement.verdict <= play::Verdict::miss) {
            latest = &judgement;
        }
    }
    return latest;
}

/// 1 at a hit, and 0 once its pop has settled.
float pop_of(float age) {
    constexpr float pop_seconds = 0.14F;
    return 1 - ease_out(share_of(age, pop_seconds));
}

/// Lettering that reads on any background.
TextStyle callout(float size, Colour top, Colour bottom, float tracking) {
    return {.size = size,
            .font = Font::heavy,
            .colour = top,
            .align = Align::centre,
            .tracking = tracking,
            .outline = {theme::night, std::min(size * 0.14F, 3.0F)},
            .colour_to = bottom};
}

} // namespace

void draw_judgement(Canvas& canvas, const Frame& frame, Vec2 centre, const play::RuleSet& rules) {
    constexpr float shown_seconds = 0.5F;
    constexpr float leaving_seconds = 0.1F;
    const play::Judgement* judgement = latest_worded(frame.play);
    if (judgement == nullptr) {
        return;
    }
    const float age = frame.age_of(judgement->time);
    const float leaving = share_of(age - shown_seconds, leaving_seconds);
    if (leaving >= 1) {
        return;
    }
    const bool missed = judgement->verdict == play::Verdict::miss;
    const auto moved =
        canvas.transform({.translate = centre + Vec2(0, missed ? 16 * age : 0),
                          .zoom = 1 + (missed || frame.look.reduced_motion ? 0 : 0.22F) * pop_of(age),
                          .stretch = {1, 1 - leaving}});
    const Colour colour = colour_of(judgement->verdict);
    canvas.text(rules.name_of(judgement->verdict).word, {}, callout(34, colour.lighter(0.8F), colour, 0.06F));
    if (judgement->offset && !missed && judgement->verdict != play::Verdict::tier1) {
        const bool early = judgement->offset->count() < 0;
        const Colour timing = early ? theme::early : theme::late;
        canvas.text(early ? "EARLY" : "LATE", {0, 27}, callout(theme::caption_size, timing, timing, 0.16F));
    }
}

void draw_combo(Canvas& canvas, const Frame& frame, Vec2 centre) {
    constexpr std::uint64_t shortest_shown = 2;
    constexpr float widest = 190;
    const play::Tally& tally = frame.play.tally;
    if (tally.combo < shortest_shown) {
        return;
    }
    const play::Judgement* judgement = latest_worded(frame.play);
    const float pop =
        judgement != nullptr && !frame.look.reduced_motion ? pop_of(frame.age_of(judgement->time)) : 0;
    const Colour colour = tally.full_combo ? theme::gold : theme::ink_soft;
    canvas.text("COMBO", centre + Vec2(0, 35), callout(13, colour, colour, 0.24F));

    const ShortText number("{}", tally.combo);
    const TextStyle style = callout(56, engine::white, colour.lighter(0.35F + 0.65F * pop), 0);
    const float fit = std::min(widest / canvas.text_width(number, style), 1.0F);
    const auto pulsed = canvas.transform({.zoom = fit * (1 + 0.16F * pop), .pivot = centre + Vec2(0, 20)});
    canvas.text(number, centre, style);
}

void draw_hit_error_bar(Canvas& canvas, const Frame& frame, Vec2 centre) {
    constexpr float half_width = 90;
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
