#pragma once

#include "game/screens/app/menu_screen.h"
#include "game/screens/widgets/button_row.h"

namespace tutti::screens {

struct TextRequest {
    std::string title;
    std::string detail;
    std::string text;
    /// A path can be dropped on the window, and shows as dots in fullscreen.
    bool is_path = false;
    /// Returns whether the text will do. If not, the prompt stays.
    std::function<bool(const std::string&)> done;
};

/// Asks for one line of text, typed or pasted.
class TextPrompt final : public MenuScreen {
public:
    TextPrompt(App& app, TextRequest request);

    bool see_through() const override { return true; }

private:
    void on_enter() override;
    void on_leave() override;
    void on_event(const engine::InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    /// Returns whether the event changed the text.
    bool edit(const engine::InputEvent& event);
    void submit();

    App& app_;
    TextRequest request_;
    bool refused_ = false;
    bool concealed_ = true;
    ButtonRow buttons_;
};

} // namespace tutti::screens
