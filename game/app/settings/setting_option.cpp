#include "game/app/settings/setting_option.h"

#include <algorithm>

namespace tutti::app {
namespace {

using profile::Preset;
using profile::SettingValue;

/// Presets that have an order stop at their ends; others go round.
SettingValue stepped(const SettingValue& value, int direction, const std::vector<Preset>& presets,
                     const profile::Values& values) {
    const std::ptrdiff_t count = std::ssize(presets);
    std::ptrdiff_t place = std::ranges::find(presets, value, &Preset::value) - presets.begin();
    if (place == count) {
        // A typed value lies just before the first preset that is larger.
        const auto is_larger = [&](const Preset& preset) {
            return !values.rank || values.rank(preset.value) > values.rank(value);
        };
        place = std::ranges::find_if(presets, is_larger) - presets.begin() - (direction > 0 ? 1 : 0);
    }
    place += direction;
    place = values.rank ? std::clamp<std::ptrdiff_t>(place, 0, count - 1) : (place + count) % count;
    return presets[static_cast<std::size_t>(place)].value;
}

std::string shown(const SettingValue& value, const std::vector<Preset>& presets,
                  const profile::Values& values) {
    if (const auto preset = std::ranges::find(presets, value, &Preset::value); preset != presets.end()) {
        return preset->text;
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? values.show(*number) : std::get<std::string>(value);
}

} // namespace

ui::Option option_for(const profile::Setting& setting, profile::Settings& settings,
                      const profile::Machine& machine) {
    const std::vector<Preset> presets = setting.values.presets(machine);
    ui::Option option{.label = setting.label};
    option.value = [&, presets] { return shown(setting.get(settings), presets, setting.values); };
    if (!presets.empty()) {
        option.adjust = [&, presets](int direction) {
            setting.set(settings, stepped(setting.get(settings), direction, presets, setting.values));
        };
    }
    if (setting.values.control == profile::Values::Control::meter) {
        option.level = [&] { return static_cast<float>(std::get<double>(setting.get(settings))); };
    }
    return option;
}

} // namespace tutti::app
