#include "game/app/settings/setting_option.h"

#include <algorithm>
#include <cmath>

namespace tutti::app {
namespace {

using profile::Preset;
using profile::SettingValue;

/// Of its own preset. A value that was typed has that of the first preset that is larger.
std::ptrdiff_t place_of(const SettingValue& value, const std::vector<Preset>& presets,
                        const profile::Values& values) {
    const auto own = std::ranges::find(presets, value, &Preset::value);
    const auto is_larger = [&](const Preset& preset) {
        return !values.rank || values.rank(preset.value) > values.rank(value);
    };
    return (own != presets.end() ? own : std::ranges::find_if(presets, is_larger)) - presets.begin();
}

/// Presets that have an order stop at their ends; others go round.
SettingValue stepped(const SettingValue& value, int direction, const std::vector<Preset>& presets,
                     const profile::Values& values) {
    const std::ptrdiff_t count = std::ssize(presets);
    const bool is_typed = std::ranges::count(presets, value, &Preset::value) == 0;
    std::ptrdiff_t place = place_of(value, presets, values) - (is_typed && direction > 0 ? 1 : 0);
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
    // Fewer are as quickly stepped through, and among more a finger finds none.
    constexpr std::size_t fewest_on_slider = 9;
    constexpr std::size_t most_on_slider = 300;
    if (setting.values.rank && presets.size() >= fewest_on_slider && presets.size() <= most_on_slider) {
        const auto last = static_cast<float>(presets.size() - 1);
        option.level = [&, presets, last] {
            return std::min(
                static_cast<float>(place_of(setting.get(settings), presets, setting.values)) / last, 1.0F);
        };
        option.slide = [&, presets, last](float level) {
            setting.set(settings, presets.at(static_cast<std::size_t>(std::lround(level * last))).value);
        };
    }
    return option;
}

} // namespace tutti::app
