#pragma once

#include "game/ui/menu_screen.h"
#include "game/ui/metrics.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::app {

struct SideMenuContent {
    std::string title;
    Colour title_colour = theme::ink;
    /// A line under the title.
    std::string detail;
    /// Draws what stands above the options, in units, in an area of `body_height`.
    std::function<void(Canvas&, const Rect&)> body;
    float body_height = 0;
    std::vector<ui::Option> options;
    std::function<void()> back;
    /// Sees every event first, and returns whether it used it.
    std::function<bool(const InputEvent&)> shortcut;
    /// It ignores input this long, so that a player who is still playing chooses nothing.
    HostClock::duration deaf_for{};
    bool on_right = false;
};

/// Options at one edge of a play that has stopped. The rest of the screen is neither covered nor dimmed.
class SideMenu final : public ui::MenuScreen {
public:
    SideMenu(ui::Shell& shell, SideMenuContent content);

    bool see_through() const override { return true; }

    /// Where the options of a menu like this lie, in units.
    static Rect list_area(const ui::Metrics& metrics, std::size_t options, float body_height, bool on_right);

private:
    void on_event(const InputEvent& event) override;
    void on_draw(Canvas& canvas, HostTime now) override;

    SideMenuContent content_;
    ui::OptionList list_;
    HostTime opened_ = HostClock::now();
};

} // namespace tutti::app
