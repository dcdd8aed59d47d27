#include "game/app/select/search_keyboard.h"

#include "game/app/select/select_page.h"

#include <algorithm>
#include <array>

namespace tutti::app {
namespace {

/// Each starts a word of its own.
constexpr std::array<std::string_view, 6> search_phrases{" level>", " level<",    " bpm<",
                                                         " game:",  " unplayed ", " cleared "};

} // namespace

SearchKeyboard::SearchKeyboard(ui::Shell& shell, const ui::Keyboard::Actions& actions)
    : MenuScreen(shell), keyboard_(shell, actions, search_phrases), close_(actions.done) {}

Rect SearchKeyboard::keys_area(const SelectLayout& layout) {
    const float height = 6 * (layout.metrics.compact ? ui::Metrics::least_target + 1 : 56);
    const float bottom = layout.metrics.compact ? layout.play.bottom() - 4 : layout.panel.bottom();
    return {layout.panel.x, bottom - height,
            std::max(layout.panel.width - 6, ui::Keyboard::least_size.x + 10), height};
}

void SearchKeyboard::on_event(const InputEvent& event) {
    const auto* pointer = event.as<PointerEvent>();
    if (!keyboard_.handle(event) && (ui::menu_action(event) != ui::MenuAction::none ||
                                     (pointer != nullptr && pointer->phase == PointerPhase::down))) {
        close_();
    }
}

void SearchKeyboard::on_draw(Canvas& canvas, HostTime /*now*/) {
    constexpr float help_height = 52;
    const SelectLayout layout{ui::Metrics(canvas)};
    const Rect keys = keys_area(layout);
    {
        const auto scaled = canvas.transform({.zoom = layout.metrics.scale});
        const Rect help{keys.x + 6, keys.y - help_height, keys.width - 12, help_height};
        canvas.box(
            Rect::between({keys.x, help.y}, keys.at(1, 1)).inset(-8), 18,
            {.fill = theme::dusk, .outline = {theme::rule, 1.5F}, .glow = {engine::black.faded(0.5F), 16}});
        canvas.paragraph(search_help, help.moved({0, 3}),
                         {.size = theme::caption_size, .colour = ink_on_art});
    }
    keyboard_.draw(canvas, keys.scaled(layout.metrics.scale));
}

} // namespace tutti::app
