#pragma once

#include "game/ui/menu_screen.h"
#include "game/ui/widgets/keyboard.h"

#include <functional>

namespace tutti::app {

struct SelectLayout;

/// Letters and terms to search with, for those who have only a gamepad or a finger.
class SearchKeyboard final : public ui::MenuScreen {
public:
    SearchKeyboard(ui::Shell& shell, const ui::Keyboard::Actions& actions);

    /// In units.
    static Rect keys_area(const SelectLayout& layout);

private:
    void on_event(const InputEvent& event) override;
    void on_draw(Canvas& canvas, HostTime now) override;

    ui::Keyboard keyboard_;
    std::function<void()> close_;
};

} // namespace tutti::app
