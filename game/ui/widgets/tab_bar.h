#pragma once

#include "engine/graphics/colour.h"
#include "engine/graphics/geometry.h"
#include "game/ui/screen.h"

#include <vector>

namespace tutti::ui {

/// The names of a screen's pages, side by side. Tab, the page keys and the shoulder buttons always turn
/// the page; left and right do while the bar has the focus. It belongs in a `MenuScreen`.
class TabBar {
public:
    /// In units.
    static constexpr float height = 48;

    struct Tab {
        std::string label;
        engine::Colour colour;
    };

    explicit TabBar(std::vector<Tab> tabs) : tabs_(std::move(tabs)) {}

    /// Returns whether the event turned the page.
    bool handle(const InputEvent& event, bool focused);
    void draw(engine::Canvas& canvas, const engine::Rect& area, HostTime now, bool focused);

    /// Whether the mark jumps where it would glide.
    void set_abrupt(bool abrupt) { abrupt_ = abrupt; }

    std::size_t selected() const { return selected_; }
    engine::Colour colour() const { return tabs_[selected_].colour; }

private:
    engine::Rect tab_area(float index) const;

    std::vector<Tab> tabs_;
    std::size_t selected_ = 0;
    engine::Rect area_;
    bool abrupt_ = false;
    float shown_selection_ = 0;
    HostTime drawn_at_{};
};

} // namespace tutti::ui
