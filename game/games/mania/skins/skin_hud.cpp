#include "game/games/mania/skins/skin_hud.h"

#include "game/games/mania/hud.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/hud/feedback.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::games::mania {
namespace {

/// Of the HUD's units, to one of the skin's lengths.
float skin_unit_of(const HudFrame& hud) {
    return hud.screen.y / skin_screen_height;
}

/// As osu! moves it: a miss settles at its own size, and a hit swells, settles smaller and shrinks away.
float judgement_zoom(play::Verdict verdict, float age) {
    constexpr float step = 0.04F;
    if (verdict == play::Verdict::miss) {
        return 1.2F - 0.2F * ease_out(share_of(age, 0.1F));
    }
    return age < step ? 0.8F + 0.2F * age / step
                      : 0.85F - 0.15F * share_of(age - step, step) - 0.3F * share_of(age - 0.18F, step);
}

} // namespace

SkinHud::SkinHud(const SkinFolder& skin, SkinPictures& pictures)
    : score_font_(skin.general, "score", pictures), combo_font_(skin.general, "combo", pictures),
      holding_colour_(skin.section.colour("colourhold", Colour::hex(0xFFBF33))),
      life_frame_(pictures.named("scorebar-bg")), life_level_(pictures.named("scorebar-colour")),
      life_inset_(pictures.named("scorebar-marker") != nullptr ? Vec2(7.5F, 7.8F) : Vec2(3, 10)) {
    constexpr std::array verdicts{"300g", "300", "200", "100", "50", "0"};
    std::ranges::transform(verdicts, judgements_.begin(), [&](const char* verdict) {
        return pictures.find(fmt::format("hit{}", verdict), fmt::format("mania-hit{}", verdict));
    });
}

bool SkinHud::draw_judgement(const HudFrame& hud, const play::Judgement& judged, Vec2 centre) const {
    constexpr float seconds = 0.22F;
    constexpr float fade_seconds = 0.04F;
    constexpr float settled_age = 0.15F;
    constexpr float frames_per_second = 20;
    const Sprite* sprite = judgements_.at(static_cast<std::size_t>(judged.verdict));
    if (const float age = hud.frame.age_of(judged.time); sprite != nullptr && age < seconds) {
        const float zoom = judgement_zoom(judged.verdict, hud.frame.look.reduced_motion ? settled_age : age);
        sprite->played(age, frames_per_second)
            .draw(hud.canvas, Rect::around(centre, sprite->size * zoom * skin_unit_of(hud)),
                  {.tint = engine::white.faded(share_of(seconds - age, fade_seconds))});
    }
    return sprite != nullptr;
}

bool SkinHud::draw_combo(const HudFrame& hud, Vec2 centre) const {
    if (combo_font_.has_digits() && hud.tally().combo > 0) {
        const ShortText text("{}", hud.tally().combo);
        const Vec2 size = combo_font_.size_of(text) * skin_unit_of(hud) * Vec2(1, combo_stretch(hud.frame));
        combo_font_.draw(hud.canvas, text, Rect::around(centre, size),
                         is_holding(hud.frame) ? holding_colour_ : engine::white);
    }
    return combo_font_.has_digits();
}

bool SkinHud::draw_score(HudFrame& hud, float width) const {
    constexpr float usual_zoom = 0.96F;
    constexpr float accuracy_zoom = 0.6F;
    constexpr float tallest = 60;
    if (!score_font_.has_digits()) {
        return false;
    }
    const ShortText score("{:08}", hud.tally().score);
    const Vec2 whole = score_font_.size_of(score);
    const float zoom = std::min({usual_zoom * skin_unit_of(hud), width / whole.x, tallest / whole.y});
    score_font_.draw(hud.canvas, score, hud.right.take(whole.x * zoom, whole.y * zoom));

    const auto accuracy = ui::percent_words(hud.tally().accuracy);
    Rect row;
    if (score_font_.can_write(accuracy)) {
        const Vec2 size = score_font_.size_of(accuracy) * zoom * accuracy_zoom;
        row = hud.right.take(size.x, std::max(size.y, 2 * song_clock_reach));
        score_font_.draw(hud.canvas, accuracy, Rect::around(row.centre(), size));
    } else {
        const TextStyle style = callout(21, theme::ink, theme::ink_soft);
        row = hud.right.take(hud.canvas.text_width("100.00%", style), 2 * song_clock_reach);
        hud.canvas.text(accuracy, row.centre(), style);
    }
    draw_song_clock(hud, row.at(0, 0.5F) - Vec2(2 * song_clock_reach, 0));
    return true;
}

bool SkinHud::draw_life(const HudFrame& hud, float left) const {
    constexpr float usual_zoom = 0.7F;
    constexpr float frames_per_second = 60;
    if (life_level_ == nullptr) {
        return false;
    }
    const auto upright = hud.canvas.transform({.translate = {left, hud.screen.y},
                                               .zoom = usual_zoom * skin_unit_of(hud),
                                               .rotation = -engine::quarter_turn});
    if (life_frame_ != nullptr) {
        life_frame_->frames.front().draw(hud.canvas, Rect::between({}, life_frame_->size));
    }
    const Rect full = Rect::between(life_inset_, life_inset_ + life_level_->size);
    const auto level = static_cast<float>(std::clamp(hud.tally().life, 0.0, 1.0));
    const auto clipped = hud.canvas.clip({full.x, full.y, full.width * level, full.height});
    life_level_->looped(hud.frame.age_of({}), frames_per_second).draw(hud.canvas, full);
    return true;
}

} // namespace tutti::games::mania
