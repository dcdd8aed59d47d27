#pragma once

#include "game/screens/profile.h"
#include "game/screens/settings/field_steps.h"
#include "game/screens/settings/rebinding.h"
#include "game/screens/widgets/option_list.h"

namespace tutti::screens {

struct SettingRow {
    /// Its functions are for the main thread.
    Option option;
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

    SettingsPages(App& app, Profile& profile);

    std::vector<SettingRow> rows(Page page);
    /// Whose lanes the keys and pads pages list.
    library::Layout layout() const { return layouts_[layout_]; }

private:
    static Page page_of(const library::SettingField& field);
    SettingRow field_row(const library::SettingField& field, std::size_t index);
    void ask_for_text(const library::SettingField& field);
    std::vector<SettingRow> timing_rows();
    std::vector<SettingRow> binding_rows(InputDevice device);
    std::vector<SettingRow> mistake_rows() const;

    App& app_;
    Profile& profile_;
    Devices devices_;
    std::vector<library::Layout> layouts_ = library::common_layouts();
    std::size_t layout_ = 0;
};

} // namespace tutti::screens
