// The only file that includes toml++, which is slow to compile.

#include "game/profile/settings/toml_statement.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace tutti::profile {
namespace {

/// A lane with one input may leave out its brackets.
SettingValue lane_inputs_of(const toml::array& lanes) {
    LaneNames inputs;
    for (const toml::node& lane : lanes) {
        const toml::array names = lane.is_array() ? *lane.as_array() : toml::array(lane.value_or(""));
        inputs.emplace_back();
        for (const toml::node& name : names) {
            inputs.back().push_back(name.value_or(std::string()));
            if (inputs.back().back().empty()) {
                return {};
            }
        }
    }
    return inputs;
}

SettingValue value_of(const toml::node& node) {
    switch (node.type()) {
    case toml::node_type::boolean: return node.as_boolean()->get();
    case toml::node_type::integer: return static_cast<double>(node.as_integer()->get());
    case toml::node_type::floating_point: return node.as_floating_point()->get();
    case toml::node_type::string: return node.as_string()->get();
    case toml::node_type::array: return lane_inputs_of(*node.as_array());
    default: return {};
    }
}

template <typename Visit>
void for_each_leaf(const toml::table& table, KeyPath& path, const Visit& visit) {
    for (const auto& [key, node] : table) {
        path.emplace_back(key.str());
        if (node.is_table() && !node.as_table()->empty()) {
            for_each_leaf(*node.as_table(), path, visit);
        } else {
            visit(node);
        }
        path.pop_back();
    }
}

std::string written(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string written_string(std::string_view text) {
    return written(toml::value<std::string>(valid_utf8(text)));
}

std::string written_key(std::string_view key) {
    const bool is_bare = !key.empty() && to_lower(key).find_first_not_of(
                                             "abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return is_bare ? std::string(key) : written_string(key);
}

template <typename Items, typename Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::vector<std::string> parts(items.size());
    std::ranges::transform(items, parts.begin(), write);
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string written_value(const SettingValue& value) {
    if (const auto* inputs = std::get_if<LaneNames>(&value)) {
        const auto lane = [](const auto& names) { return "[" + joined(names, ", ", written_string) + "]"; };
        return "[" + joined(*inputs, ", ", lane) + "]";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        // Ten digits hide the error that adding up steps leaves.
        return fmt::format("{:.10g}", *number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    return written_string(std::get<std::string>(value));
}

std::string_view comment_at_end(std::string_view statement) {
    for (std::size_t at = statement.find('#'); at != std::string_view::npos;
         at = statement.find('#', at + 1)) {
        if (parse_toml(statement.substr(0, at)).error.empty()) {
            return trim(statement.substr(at));
        }
    }
    return {};
}

} // namespace

ParsedToml parse_toml(std::string_view text) {
    ParsedToml parsed;
    try {
        KeyPath path;
        for_each_leaf(toml::parse(text), path,
                      [&](const toml::node& node) { parsed.values.emplace_back(path, value_of(node)); });
    } catch (const toml::parse_error& error) {
        parsed.error = error.description();
    }
    return parsed;
}

std::string toml_assignment(std::string_view key, const SettingValue& value) {
    return written_key(key) + " = " + written_value(value);
}

std::string with_toml_value(std::string_view statement, const KeyPath& key, const SettingValue& value) {
    std::vector<std::string> lines;
    KeyPath path;
    for_each_leaf(toml::parse(statement), path, [&](const toml::node& node) {
        lines.push_back(joined(path, ".", written_key) + " = " +
                        (path == key ? written_value(value) : written(node)));
    });
    const std::string_view comment = comment_at_end(statement);
    return fmt::format("{}{}{}\n", fmt::join(lines, "\n"), comment.empty() ? "" : " ", comment);
}

} // namespace tutti::profile
