#pragma once

#include "game/profile/settings/settings.h"

#include <functional>
#include <variant>

namespace tutti::profile {

/// No offset is larger, either way.
inline constexpr double largest_offset_ms = 1000;

/// A flag, a number, text or the name of a choice, or a layout's bindings. Empty for any other TOML value.
using SettingValue = std::variant<std::monostate, bool, double, std::string, LaneInputs>;

/// One setting with a single value, as both the file and the settings screen see it.
struct SettingField {
    enum class Kind : std::uint8_t { flag, integer, number, choice, text };

    /// Its place in the file: `audio` and `music_volume`.
    std::string section;
    std::string_view key;
    /// Empty for what the settings screen leaves out.
    std::string_view label;
    std::string_view help;

    Kind kind = Kind::flag;
    /// Of numbers. `step` is one press of a key.
    double least = 0;
    double most = 0;
    double step = 0;
    std::vector<std::string_view> choices;

    std::function<SettingValue()> get;
    /// Returns false, and changes nothing, for a value of another kind or out of range.
    std::function<bool(const SettingValue&)> set;
};

/// The fields of `settings`, which must outlive them, in the order of the file. Bindings and the offsets
/// of audio devices are not among them.
std::vector<SettingField> setting_fields(Settings& settings);

/// What the field takes, to follow "must be": `a number from 0 to 1`.
std::string expectation_of(const SettingField& field);

} // namespace tutti::profile
