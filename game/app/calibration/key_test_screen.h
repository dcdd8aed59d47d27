#pragma once

#include "engine/graphics/layer.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

/// Shows which keys, buttons and fingers are down. A held key that stays dark is one that the keyboard
/// cannot report together with the others.
class KeyTestScreen final : public ui::MenuScreen {
public:
    explicit KeyTestScreen(ui::Shell& shell);

    bool reads_panels() const override { return true; }

private:
    struct Cap {
        Key key;
        std::string label;
        /// In widths of a letter's key.
        engine::Rect place;
        bool down = false;
    };

    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void set_held(const std::string& label, bool down);
    void draw_caps(engine::Canvas& canvas, const engine::Rect& area, bool down) const;
    void draw_held(engine::Canvas& canvas, const engine::Rect& area) const;

    std::vector<Cap> caps_;
    std::vector<std::string> held_;
    std::size_t most_held_ = 0;
    ui::ButtonRow buttons_;
    engine::Layer still_parts_;
};

} // namespace tutti::app
