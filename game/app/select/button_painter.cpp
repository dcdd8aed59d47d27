#include "game/app/select/button_painter.h"

namespace tutti::app {
namespace {

constexpr TextStyle button_words{.size = 16, .font = Font::bold, .colour = theme::ink};
constexpr TextStyle button_hint{.size = theme::caption_size, .font = Font::medium, .colour = theme::ink_soft};
constexpr float hint_gap = 7;

} // namespace

void ButtonPainter::button(const Rect& area, Command command, Emphasis emphasis,
                           std::string_view label) const {
    const bool is_hovered = add({area, command});
    TextStyle words = button_words;
    TextStyle key = button_hint;
    Paint paint = glass(is_hovered);
    if (emphasis == Emphasis::primary) {
        paint = {.fill = colour.lighter(is_hovered ? 0.5F : 0.25F),
                 .fill_to = colour,
                 .glow = {colour.faded(0.4F), 16}};
        words = {.size = 22, .font = Font::heavy, .colour = theme::night};
        key.colour = theme::panel;
    } else if (emphasis == Emphasis::warning) {
        paint.outline = {theme::gold, 1.5F};
    }
    if (emphasis != Emphasis::bare || is_hovered) {
        canvas.box(area, area.height / 2, paint);
    }
    label = label.empty() ? info_of(command).label : label;
    const float label_width = canvas.text_width(label, words);
    float hint_width = hint_for(command).empty() ? 0 : canvas.text_width(hint_for(command), key) + hint_gap;
    hint_width = label_width + hint_width + 27 > area.width ? 0 : hint_width;
    const Vec2 pen = area.centre() - Vec2((label_width + hint_width) / 2, 0);
    canvas.text(label, pen, words);
    canvas.text(hint_width > 0 ? hint_for(command) : "", pen + Vec2(label_width + hint_gap, 1), key);
}

void ButtonPainter::plate(const Rect& area, Command command) const {
    canvas.box(area, area.height / 2, glass(add({area, command})));
}

float ButtonPainter::width_of(Command command, std::string_view label) const {
    return canvas.text_width(label.empty() ? info_of(command).label : label, button_words) + hint_gap +
           canvas.text_width(hint_for(command), button_hint);
}

bool ButtonPainter::add(const TapTarget& target) const {
    canvas.mark_target(target.area);
    targets.push_back(target);
    return hovered == target;
}

std::string_view ButtonPainter::hint_for(Command command) const {
    const CommandInfo& info = info_of(command);
    return hints == Hints::keys ? info.key_hint : hints == Hints::gamepad ? info.button_hint : "";
}

Paint glass(bool is_hovered) {
    return {.fill = is_hovered ? theme::rule.faded(0.8F) : theme::night.faded(0.62F),
            .outline = {theme::ink.faded(0.16F), 1.2F}};
}

} // namespace tutti::app
