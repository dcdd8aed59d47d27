#pragma once

#include "game/profile/profile.h"
#include "game/profile/settings/setting.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::app {

struct SettingRow {
    /// Its functions are for the main thread.
    ui::Option option;
    std::string help;
    /// Whether a flag stands in for the setting during this run.
    std::function<bool()> overridden;
    /// The playfield shows beside it.
    bool is_pictured = false;
};

/// What is on each page of the settings screen. The rows change `Profile::settings`, and neither apply
/// nor save it.
class SettingsPages {
public:
    /// In the order of `profile::Page`.
    static constexpr std::array<std::string_view, 10> titles{
        "Sound", "Timing", "Display", "Play", "Notes", "Keys", "Pads", "Stream", "Backup", "Mistakes"};

    SettingsPages(ui::Shell& shell, profile::Profile& profile, const games::Game& game);

    std::vector<SettingRow> rows(profile::Page page);
    /// Whose lanes the keys and pads pages list.
    profile::Layout layout() const { return layouts_[layout_]; }

    /// Whose settings the notes page lists, and whose playfield is shown.
    const games::Game& game() const { return *games::all()[game_]; }

private:
    SettingRow game_row(std::string label, std::string help);
    SettingRow row_of(const profile::Setting& setting);
    std::vector<SettingRow> timing_rows();
    std::vector<SettingRow> binding_rows(profile::InputDevice device);
    std::vector<SettingRow> backup_rows();
    std::vector<SettingRow> mistake_rows() const;

    ui::Shell& shell_;
    profile::Profile& profile_;
    profile::Machine machine_;
    std::vector<profile::Layout> layouts_ = profile::common_layouts();
    std::size_t layout_ = 0;
    std::size_t game_ = 0;
};

} // namespace tutti::app
