#pragma once

#include "engine/graphics/geometry.h"
#include "game/screens/app/menu_screen.h"

#include <functional>

namespace tutti::screens {

class App;

/// Letters to search with, for those who have only a gamepad or a finger.
class SearchKeyboard final : public MenuScreen {
public:
    struct Actions {
        std::function<void(std::string_view)> type;
        std::function<void()> erase;
        std::function<void()> close;
    };

    SearchKeyboard(App& app, Actions actions) : app_(app), actions_(std::move(actions)) {}

private:
    void on_event(const engine::InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;
    void handle_pointer(const engine::PointerEvent& pointer);
    void press();
    engine::Rect key_area(int row, int column) const;

    App& app_;
    Actions actions_;
    int row_ = 1;
    int column_ = 0;
    /// In real pixels.
    engine::Rect card_;
    float scale_ = 1;
};

} // namespace tutti::screens
