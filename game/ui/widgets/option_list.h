#pragma once

#include "game/ui/widgets/scroll_list.h"

#include <functional>
#include <vector>

namespace tutti::ui {

class Shell;

/// A row of a menu: a button, or a value to step through.
struct Option {
    std::string label;
    std::function<void()> accept;
    std::function<std::string()> value;
    /// Called with -1 or 1.
    std::function<void(int)> adjust;
    /// From 0 to 1: a meter under the value.
    std::function<float()> level;
};

/// A column of options, for keys, gamepad, mouse and touch. It scrolls if they do not fit.
/// It belongs in a `MenuScreen`: pointers are tested against where it was last drawn.
class OptionList {
public:
    /// In units.
    static constexpr float row_height = 52;

    OptionList(Shell& shell, std::vector<Option> options);

    /// Returns whether it used the event.
    bool handle(const InputEvent& event);
    void draw(engine::Canvas& canvas, const engine::Rect& area, HostTime now);

    std::size_t size() const { return options_.size(); }
    std::size_t selected() const { return selected_; }

private:
    bool handle_pointer(const InputEvent& event, const PointerEvent& pointer);
    void tap(engine::Vec2 position);
    void move(int direction);
    void accept();
    void adjust(int direction);
    engine::Rect row_area(float row) const;
    engine::Rect value_area(const engine::Rect& row) const;
    void draw_row(engine::Canvas& canvas, std::size_t row) const;

    Shell& shell_;
    std::vector<Option> options_;
    std::size_t selected_ = 0;
    ScrollList rows_{{.row_height = row_height, .rows_a_notch = 1, .flings = false}};

    engine::Rect area_;
    float scale_ = 1;
    /// In rows.
    float shown_scroll_ = 0;
    float shown_selection_ = 0;
    HostTime drawn_at_{};
};

} // namespace tutti::ui
