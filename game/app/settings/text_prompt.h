#pragma once

#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"
#include "game/ui/widgets/keyboard.h"

namespace tutti::app {

struct TextRequest {
    std::string title;
    std::string detail;
    std::string text;
    /// A path can be dropped on the window, and shows as dots in fullscreen.
    bool is_path = false;
    /// Returns whether the text will do. If not, the prompt stays.
    std::function<bool(const std::string&)> done;
};

/// Asks for one line of text, typed, pasted, or picked from keys on the screen.
class TextPrompt final : public ui::MenuScreen {
public:
    TextPrompt(ui::Shell& shell, TextRequest request);

    bool see_through() const override { return true; }

private:
    void on_enter() override;
    void on_leave() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    /// Returns whether the event was for the text.
    bool edit(const InputEvent& event);
    void type(std::string_view text);
    void erase(bool whole_word);
    void submit();

    TextRequest request_;
    bool refused_ = false;
    bool concealed_ = true;
    ui::ButtonRow buttons_;
    ui::Keyboard keyboard_;
};

} // namespace tutti::app
