#pragma once

#include "engine/graphics/geometry.h"
#include "game/ui/screen.h"

#include <functional>
#include <vector>

namespace tutti::ui {

class Shell;

struct Button {
    std::string label;
    /// Presses it from anywhere on the screen, and is shown on it where there is room.
    Key key = Key::none;
    std::function<void()> press;
};

/// Buttons side by side, for keys, gamepad, mouse and touch. It belongs in a `MenuScreen`.
class ButtonRow {
public:
    /// In units.
    static constexpr float height = 48;

    ButtonRow(Shell& shell, std::vector<Button> buttons);

    /// Returns whether it used the event.
    bool handle(const InputEvent& event);
    /// Each button is as wide as its words, from the right edge of `area`.
    void draw(engine::Canvas& canvas, const engine::Rect& area);

    void select(std::size_t index) { selected_ = index; }
    void relabel(std::size_t index, std::string label) { entries_.at(index).button.label = std::move(label); }

private:
    struct Entry {
        Button button;
        std::string key_label;
        engine::Rect area;
    };

    void press(std::size_t index);

    Shell& shell_;
    std::vector<Entry> entries_;
    std::size_t selected_ = 0;
};

} // namespace tutti::ui
