#include "game/ui/widgets/tab_bar.h"

#include "game/ui/metrics.h"
#include "game/ui/widgets/easing.h"
#include "game/ui/widgets/menu_action.h"

#include <utility>

namespace tutti::ui {
namespace {

int pages_turned_by(const InputEvent& event, bool focused) {
    if (is_press(event, Key::tab)) {
        const engine::Modifiers held = event.as<KeyEvent>()->modifiers;
        return held.alt ? 0 : held.shift ? -1 : 1;
    }
    const MenuSteps steps(menu_action(event));
    return steps.pages + (focused ? steps.right : 0);
}

} // namespace

bool TabBar::handle(const InputEvent& event, bool focused) {
    const std::size_t before = selected_;
    if (const int turn = pages_turned_by(event, focused); turn != 0) {
        selected_ = stepped_round(selected_, turn, tabs_.size());
    }
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        selected_ = is_press(event, tab_area(static_cast<float>(index))) ? index : selected_;
    }
    return selected_ != before;
}

void TabBar::draw(Canvas& canvas, const Rect& area, HostTime now, bool focused) {
    const float scale = Metrics(canvas).scale;
    area_ = area;
    const float elapsed = seconds_between(std::exchange(drawn_at_, now), now);
    const auto wanted = static_cast<float>(selected_);
    shown_selection_ = abrupt_ ? wanted : glide(shown_selection_, wanted, elapsed);
    const Colour colour = tabs_[selected_].colour;
    const Rect pill = tab_area(shown_selection_).inset(4 * scale);
    canvas.box(pill, pill.height / 2,
               focused ? Paint{.fill = colour, .glow = {colour.faded(0.35F), 10 * scale}}
                       : Paint{.fill = colour.faded(0.2F)});
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        const Rect tab = tab_area(static_cast<float>(index));
        canvas.mark_target(tab);
        const Colour chosen_ink = focused ? theme::night : colour;
        canvas.text(tabs_[index].label, tab.centre(),
                    {.size = 17 * scale,
                     .font = Font::bold,
                     .colour = index == selected_ ? chosen_ink : theme::ink_soft,
                     .align = Align::centre,
                     .max_width = tab.width});
    }
}

Rect TabBar::tab_area(float index) const {
    const float width = area_.width / static_cast<float>(tabs_.size());
    return {area_.x + index * width, area_.y, width, area_.height};
}

} // namespace tutti::ui
