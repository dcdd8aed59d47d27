#pragma once

#include "game/app/settings/field_steps.h"
#include "game/app/settings/rebinding.h"
#include "game/profile/profile.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::app {

struct SettingRow {
    /// Its functions are for the main thread.
    ui::Option option;
    std::string help;
    /// Whether a flag stands in for the setting during this run.
    std::function<bool()> overridden;
};

/// What is on each page of the settings screen. The rows change `Profile::settings`, and neither apply
/// nor save it.
class SettingsPages {
public:
    enum class Page : std::uint8_t { sound, timing, display, play, notes, keys, pads, stream, mistakes };
    static constexpr std::array<std::string_view, 9> titles{"Sound", "Timing", "Display", "Play",    "Notes",
                                                            "Keys",  "Pads",   "Stream",  "Mistakes"};

    SettingsPages(ui::Shell& shell, profile::Profile& profile);

    std::vector<SettingRow> rows(Page page);
    /// Whose lanes the keys and pads pages list.
    profile::Layout layout() const { return layouts_[layout_]; }

private:
    static Page page_of(const profile::SettingField& field);
    SettingRow field_row(const profile::SettingField& field, std::size_t index);
    void ask_for_text(const profile::SettingField& field);
    std::vector<SettingRow> timing_rows();
    std::vector<SettingRow> binding_rows(InputDevice device);
    std::vector<SettingRow> mistake_rows() const;

    ui::Shell& shell_;
    profile::Profile& profile_;
    Devices devices_;
    std::vector<profile::Layout> layouts_ = profile::common_layouts();
    std::size_t layout_ = 0;
};

} // namespace tutti::app
