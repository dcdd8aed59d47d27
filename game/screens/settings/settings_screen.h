#pragma once

#include "engine/graphics/layer.h"
#include "game/screens/app/menu_screen.h"
#include "game/screens/settings/settings_pages.h"
#include "game/screens/widgets/button_row.h"
#include "game/screens/widgets/pad_repeat.h"
#include "game/screens/widgets/tab_bar.h"

namespace tutti::screens {

/// Every setting, on pages. A change takes effect at once and is saved.
///
///     app.open<SettingsScreen>(app, profile);
class SettingsScreen final : public MenuScreen {
public:
    SettingsScreen(App& app, Profile& profile);

private:
    /// A row's value, copied for the drawing thread: the settings belong to the main one.
    struct ShownValue {
        std::string text;
        float level = 0;
        bool overridden = false;
    };

    void on_enter() override;
    void on_leave() override;
    void on_event(const engine::InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void show_page();
    void follow_settings();
    void apply(const library::Settings& before);
    void copy_values();
    void draw_help(engine::Canvas& canvas, const engine::Rect& area) const;

    App& app_;
    Profile& profile_;
    SettingsPages pages_;
    TabBar tabs_;
    bool tabs_focused_ = false;
    std::vector<SettingRow> rows_;
    std::vector<ShownValue> values_;
    std::optional<OptionList> list_;
    ButtonRow buttons_;
    PadRepeat repeat_;

    library::Settings applied_;
    bool was_fullscreen_ = false;
    std::optional<HostTime> save_at_;
    engine::Layer still_parts_;
};

} // namespace tutti::screens
