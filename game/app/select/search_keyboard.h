#pragma once

#include "engine/graphics/geometry.h"
#include "game/ui/menu_screen.h"

#include <functional>

namespace tutti::app {

/// Letters to search with, for those who have only a gamepad or a finger.
class SearchKeyboard final : public ui::MenuScreen {
public:
    struct Actions {
        std::function<void(std::string_view)> type;
        std::function<void()> erase;
        std::function<void()> close;
    };

    SearchKeyboard(ui::Shell& shell, Actions actions) : MenuScreen(shell), actions_(std::move(actions)) {}

private:
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, ui::HostTime now) override;
    void handle_pointer(const PointerEvent& pointer);
    void press();
    engine::Rect key_area(int row, int column) const;

    Actions actions_;
    int row_ = 1;
    int column_ = 0;
    /// In real pixels.
    engine::Rect card_;
    float scale_ = 1;
};

} // namespace tutti::app
