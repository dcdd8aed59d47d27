#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// TOML, one statement at a time.
namespace tutti::profile {

/// For each lane, the names of its keys or buttons.
using LaneNames = std::vector<std::vector<std::string>>;
/// As the file has it. Empty for a TOML value that no setting takes.
using SettingValue = std::variant<std::monostate, bool, double, std::string, LaneNames>;

/// A key, with the tables that it is in first.
using KeyPath = std::vector<std::string>;

struct ParsedToml {
    /// Every value that is no table; an empty table counts as one.
    std::vector<std::pair<KeyPath, SettingValue>> values;
    /// Empty if the text is TOML.
    std::string error;
};

ParsedToml parse_toml(std::string_view text);

/// `key = value`, with no line break.
std::string toml_assignment(std::string_view key, const SettingValue& value);

/// Gives a key of a statement that parses another value. Its other keys and a comment at its end stay.
std::string with_toml_value(std::string_view statement, const KeyPath& key, const SettingValue& value);

} // namespace tutti::profile
