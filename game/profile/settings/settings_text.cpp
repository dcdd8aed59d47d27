#include "game/profile/settings/settings_text.h"

#include "charts/limits.h"

#include <algorithm>

namespace tutti::profile {
namespace {

/// A layout's bindings, written a lane a line.
constexpr std::size_t most_lines_in_statement = std::size_t{2} * charts::limits::lanes;

std::string below(std::string section, KeyPath::const_iterator first, KeyPath::const_iterator last) {
    for (; first != last; ++first) {
        section += (section.empty() ? "" : ".") + to_lower(*first);
    }
    return section;
}

SettingsText::Entry entry_at(const std::string& section, const KeyPath& path, SettingValue value,
                             std::size_t line) {
    return {below(section, path.begin(), path.end() - 1), path.back(), std::move(value), line, path};
}

/// Not a line of a list of lists, which starts with a bracket too.
bool is_header(std::string_view line) {
    return line.starts_with('[') && trim(line.substr(1)).find_first_of("\"'") != 0 && !line.starts_with("[]");
}

/// Where a header is broken, what it most likely meant: the keys under it are not to blame.
std::string section_of(std::string_view line, const ParsedToml& header) {
    if (header.error.empty()) {
        const KeyPath& path = header.values.front().first;
        return below("", path.begin(), path.end());
    }
    return to_lower(trim(line.substr(1, line.find_first_of("]#") - 1)));
}

/// The key of a line that does not parse.
KeyPath key_before_value(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string_view key =
        line.substr(0, equals != std::string_view::npos ? equals : line.find_first_of(" \t:"));
    const ParsedToml parsed = parse_toml(std::string(key) + "=0");
    return parsed.values.empty() ? KeyPath{} : parsed.values.front().first;
}

} // namespace

SettingsText::SettingsText(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    if (lines.back().empty()) {
        lines.pop_back();
    }
    std::string section;
    for (std::size_t index = 0; index < lines.size();) {
        index += read_statement(lines, index, section);
    }
}

std::size_t SettingsText::read_statement(const std::vector<std::string_view>& lines, std::size_t first,
                                         std::string& section) {
    const std::string_view line = trim(lines[first]);
    Statement& statement =
        statements_.emplace_back(Statement{.section = section, .text = std::string(lines[first]) + '\n'});
    if (line.empty() || line.starts_with('#')) {
        return 1;
    }
    const ParsedToml alone = parse_toml(line);
    if (is_header(line)) {
        statement.kind = Statement::Kind::header;
        statement.section = section = section_of(line, alone);
        if (!alone.error.empty()) {
            mistakes_.push_back({first + 1, alone.error});
        }
        return 1;
    }

    std::string text;
    for (std::size_t count = 1; count <= std::min(most_lines_in_statement, lines.size() - first); ++count) {
        text.append(lines[first + count - 1]).append("\n");
        ParsedToml parsed = count == 1 ? alone : parse_toml(text);
        if (parsed.error.empty()) {
            statement.kind = Statement::Kind::assignment;
            statement.text = text;
            for (auto& [path, value] : parsed.values) {
                statement.entries.push_back(entry_at(section, path, std::move(value), first + 1));
            }
            return count;
        }
        const bool may_go_on = line.find_first_of("[\"'", line.find('=')) != std::string_view::npos;
        if (!may_go_on) {
            break;
        }
    }
    statement.kind = Statement::Kind::broken;
    if (const KeyPath key = key_before_value(line); !key.empty()) {
        statement.entries.push_back(entry_at(section, key, {}, first + 1));
    }
    mistakes_.push_back({first + 1, alone.error});
    return 1;
}

std::vector<SettingsText::Entry> SettingsText::entries() const {
    std::vector<Entry> all;
    for (const Statement& statement : statements_) {
        if (statement.kind == Statement::Kind::assignment) {
            all.insert(all.end(), statement.entries.begin(), statement.entries.end());
        }
    }
    return all;
}

bool SettingsText::mentions(std::string_view section, std::string_view key) const {
    return std::ranges::any_of(statements_, [&](const Statement& statement) {
        return std::ranges::any_of(statement.entries,
                                   [&](const Entry& entry) { return entry.is_for(section, key); });
    });
}

void SettingsText::set(std::string_view section, std::string_view key, const SettingValue& value,
                       std::string_view comment) {
    // Of two lines for one key, the later counts.
    for (auto statement = statements_.end(); statement != statements_.begin();) {
        --statement;
        const auto entry = std::ranges::find_if(
            statement->entries, [&](const Entry& candidate) { return candidate.is_for(section, key); });
        if (entry == statement->entries.end()) {
            continue;
        }
        if (statement->kind == Statement::Kind::assignment) {
            statement->text = with_toml_value(statement->text, entry->written, value);
            entry->value = value;
            return;
        }
        *statement = {.section = statement->section, .text = "# " + statement->text};
    }
    const Entry entry{.section = std::string(section),
                      .key = std::string(key),
                      .value = value,
                      .written = {std::string(key)}};
    if (!comment.empty()) {
        append_to(section, {Statement::Kind::explanation, entry.section, "# " + std::string(comment) + '\n'});
    }
    append_to(section,
              {Statement::Kind::assignment, entry.section, toml_assignment(key, value) + '\n', {entry}});
}

void SettingsText::append_to(std::string_view section, Statement statement) {
    const auto last = std::find_if(statements_.rbegin(), statements_.rend(), [&](const Statement& other) {
        return other.section == section && other.kind != Statement::Kind::remark;
    });
    if (last != statements_.rend() || section.empty()) {
        statements_.insert(last.base(), std::move(statement));
        return;
    }
    statements_.push_back({Statement::Kind::header, statement.section, "\n[" + statement.section + "]\n"});
    statements_.push_back(std::move(statement));
}

std::string SettingsText::text() const {
    std::string text;
    for (const Statement& statement : statements_) {
        text += statement.text;
    }
    return text;
}

} // namespace tutti::profile
