#include "game/ui/widgets/dialog.h"

#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"

namespace tutti::ui {

Dialog::Dialog(Shell& shell, DialogContent content)
    : MenuScreen(shell), content_(std::move(content)), list_(shell, std::move(content_.options)) {}

void Dialog::on_event(const InputEvent& event) {
    if (event.time < opened_ + content_.deaf_for && content_.deaf_for > HostClock::duration::zero()) {
        return;
    }
    if ((content_.shortcut && content_.shortcut(event)) || list_.handle(event)) {
        return;
    }
    if (menu_action(event) == MenuAction::back) {
        content_.back ? content_.back() : close();
    }
}

void Dialog::on_draw(Canvas& canvas, HostTime now) {
    constexpr float heading = 112;
    constexpr float margin = 20;
    constexpr float most_list_height = 520;
    const float scale = theme::scale_of(canvas.size());
    const float list_height =
        std::min(OptionList::row_height * static_cast<float>(list_.size()), most_list_height);
    const auto faded = canvas.opacity(ease_out(seconds_between(opened_, now), 0.2F));
    const Rect card =
        draw_modal(canvas, {content_.width, heading + list_height + margin}, content_.dims_below);
    TextStyle style{.size = 36 * scale,
                    .font = Font::heavy,
                    .colour = content_.title_colour,
                    .align = Align::centre,
                    .max_width = card.width - 3 * margin * scale};
    canvas.text(content_.title, {card.centre().x, card.y + 46 * scale}, style);
    style.size = 16 * scale;
    style.font = Font::medium;
    style.colour = theme::ink_soft;
    canvas.text(content_.detail, {card.centre().x, card.y + 86 * scale}, style);
    list_.draw(canvas,
               Rect{card.x, card.y + heading * scale, card.width, list_height * scale}.inset(12 * scale, 0),
               now);
}

} // namespace tutti::ui
