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
    /// With both, the value has a slider, which runs from 0 to 1.
    std::function<float()> level;
    std::function<void(float)> slide;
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
    /// At once, with no glide.
    void select(std::size_t row);

private:
    /// A pointer that went down on a slider. It slides if it first moves sideways, and else scrolls the list.
    struct Grip {
        InputEvent press;
        bool slides = false;
    };

    bool handle_pointer(const InputEvent& event, const PointerEvent& pointer);
    /// Returns whether the pointer is sliding.
    bool follow_grip(const PointerEvent& pointer);
    void slide_to(float x);
    void tap(engine::Vec2 position);
    void move(int direction);
    void accept();
    void adjust(int direction);
    engine::Rect row_area(float row) const;
    engine::Rect value_area(const engine::Rect& row) const;
    /// The part of the chosen row that is its slider; empty if it has none.
    engine::Rect slider_area() const;
    void draw_row(engine::Canvas& canvas, std::size_t row) const;

    Shell& shell_;
    std::vector<Option> options_;
    std::size_t selected_ = 0;
    std::optional<Grip> grip_;
    ScrollList rows_{{.row_height = row_height, .rows_a_notch = 1, .flings = false}};

    engine::Rect area_;
    float scale_ = 1;
    /// In rows.
    float shown_scroll_ = 0;
    float shown_selection_ = 0;
    HostTime drawn_at_{};
};

} // namespace tutti::ui
