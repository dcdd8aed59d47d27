#include "game/app/select/search_keyboard.h"

#include "game/app/select/select_page.h"

namespace tutti::app {

void SearchKeyboard::on_event(const InputEvent& event) {
    const auto* pointer = event.as<PointerEvent>();
    if (!keyboard_.handle(event) && (ui::menu_action(event) != ui::MenuAction::none ||
                                     (pointer != nullptr && pointer->phase == PointerPhase::down))) {
        close_();
    }
}

void SearchKeyboard::on_draw(Canvas& canvas, ui::HostTime /*now*/) {
    const SelectLayout layout(canvas.size());
    const Rect card = Rect::between(layout.panel.at(0, 0.39F), layout.panel.at(1, 1)).scaled(layout.scale);
    canvas.box(card, 22 * layout.scale, {.fill = theme::dusk, .outline = {theme::rule, 1.5F * layout.scale}});
    keyboard_.draw(canvas, card.inset(14 * layout.scale));
}

} // namespace tutti::app
