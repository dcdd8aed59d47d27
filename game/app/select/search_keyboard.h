#pragma once

#include "game/ui/menu_screen.h"
#include "game/ui/widgets/keyboard.h"

namespace tutti::app {

/// Letters to search with, for those who have only a gamepad or a finger.
class SearchKeyboard final : public ui::MenuScreen {
public:
    SearchKeyboard(ui::Shell& shell, const ui::Keyboard::Actions& actions)
        : MenuScreen(shell), keyboard_(shell, actions), close_(actions.done) {}

private:
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, ui::HostTime now) override;

    ui::Keyboard keyboard_;
    std::function<void()> close_;
};

} // namespace tutti::app
