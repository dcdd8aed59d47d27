#pragma once

#include "engine/graphics/colour.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::ui {

struct DialogContent {
    std::string title;
    engine::Colour title_colour = engine::white;
    /// A few lines under the title.
    std::string detail;
    std::vector<Option> options;
    /// What the back key does, if not to close the dialog.
    std::function<void()> back;
    /// Whether a tap beside the card does the same.
    bool outside_goes_back = false;
    /// Sees every event first, and returns whether it used it.
    std::function<bool(const InputEvent&)> shortcut;
    /// It ignores input this long, so that a player who is still playing chooses nothing.
    HostClock::duration deaf_for{};
    /// Off over a key colour, which would no longer key out.
    bool dims_below = true;
    /// In units.
    float width = 500;
};

/// A card of options over the dimmed screen below.
class Dialog final : public MenuScreen {
public:
    Dialog(Shell& shell, DialogContent content);

    bool see_through() const override { return true; }

private:
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    DialogContent content_;
    OptionList list_;
    engine::Rect card_;
    HostTime opened_ = HostClock::now();
};

} // namespace tutti::ui
