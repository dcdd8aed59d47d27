#pragma once

#include "game/app/settings/rebinding.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

struct BindingRequest {
    profile::InputDevice device = profile::InputDevice::keyboard;
    profile::LaneInputs inputs;
    /// The lane to add an input to or take one from. With none, every lane gets a new one in turn.
    std::optional<std::size_t> lane;
    /// Not called if the player cancels.
    std::function<void(profile::LaneInputs)> done;
};

/// Shows a layout's lanes, and waits for the keys or buttons that are to press them.
class BindingPrompt final : public ui::MenuScreen {
public:
    BindingPrompt(ui::Shell& shell, BindingRequest request);

    bool see_through() const override { return true; }
    bool reads_panels() const override { return request_.device == profile::InputDevice::pad; }

private:
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void take(const PressedInput& input);
    void relabel();
    void draw_lane(engine::Canvas& canvas, const engine::Rect& area, std::size_t lane) const;

    BindingRequest request_;
    std::optional<PadEvent> held_;
    std::size_t lane_;
    std::string title_;
    std::vector<std::vector<std::string>> labels_;
    ui::ButtonRow buttons_;
};

} // namespace tutti::app
