#include "game/playfields/countdown_picture.h"

#include "engine/graphics/canvas.h"
#include "game/ui/theme.h"

namespace tutti::playfields {

void draw_countdown(Canvas& canvas, const play::CountdownState& countdown, const Look& look) {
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
    const auto done = static_cast<float>(to_seconds(countdown.age) / to_seconds(countdown.length));
    const float landing = look.reduced_motion ? 0 : std::pow(std::max(1 - done * 4, 0.0F), 3.0F);

    const auto placed = canvas.transform({.translate = canvas.bounds().at(0.5F, 0.45F),
                                          .zoom = theme::scale_of(canvas.size()) * (1 + 0.35F * landing)});
    const auto faded = canvas.opacity(std::clamp((1 - done) * 3, 0.0F, 1.0F));
    const float streak = 190 + 130 * std::sqrt(done);
    for (const float side : {-1.0F, 1.0F}) {
        canvas.line({-streak + side * 40, side * 62}, {streak + side * 40, side * 62}, 3,
                    {.fill = colour, .glow = {colour.faded(0.5F), 10}});
    }
    canvas.text(word, {0, 0},
                {.size = 96,
                 .font = Font::heavy,
                 .align = Align::centre,
                 .tracking = 0.06F,
                 .outline = {theme::night, 6},
                 .shadow = engine::black.faded(0.5F),
                 .colour_to = colour});
}

} // namespace tutti::playfields
