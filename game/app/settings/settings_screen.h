#pragma once

#include "engine/graphics/layer.h"
#include "game/app/settings/playfield_preview.h"
#include "game/app/settings/settings_pages.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"
#include "game/ui/widgets/tab_bar.h"

namespace tutti::app {

/// Every setting, on pages. A change takes effect at once and is saved.
///
///     shell.open<SettingsScreen>(shell, profile);
class SettingsScreen final : public ui::MenuScreen {
public:
    /// It opens on the notes of `game`.
    SettingsScreen(ui::Shell& shell, profile::Profile& profile,
                   const games::Game& game = *games::all().front());

private:
    /// A row's value, copied for the drawing thread: the settings belong to the main one.
    struct ShownValue {
        std::string text;
        float level = 0;
        bool overridden = false;
    };

    void on_enter() override;
    void on_leave() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void show_page();
    void follow_settings();
    void apply(const profile::Settings& before);
    void copy_values();
    void follow_preview();
    bool shows_preview() const;
    void draw_help(engine::Canvas& canvas, const engine::Rect& area) const;

    profile::Profile& profile_;
    SettingsPages pages_;
    ui::TabBar tabs_;
    bool tabs_focused_ = false;
    std::vector<SettingRow> rows_;
    std::vector<ShownValue> values_;
    std::optional<ui::OptionList> list_;
    ui::ButtonRow buttons_;

    profile::Settings applied_;
    bool was_fullscreen_ = false;
    std::optional<HostTime> save_at_;
    engine::Layer still_parts_;
    PlayfieldPreview preview_;
};

} // namespace tutti::app
