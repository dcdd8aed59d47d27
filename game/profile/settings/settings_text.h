#pragma once

#include "engine/base/text.h"
#include "game/profile/settings/toml_statement.h"

namespace tutti::profile {

/// The text of a TOML file, cut into statements that are each parsed alone. So a syntax error spoils only
/// its own line, and a change leaves every other line as its author wrote it.
class SettingsText {
public:
    struct Entry {
        /// In lower case, dotted.
        std::string section;
        std::string key;
        SettingValue value;
        std::size_t line = 0;
        /// As its statement spells it.
        KeyPath written;

        bool is_for(std::string_view its_section, std::string_view its_key) const {
            return section == its_section && equal_ignoring_case(key, its_key);
        }
    };
    struct Mistake {
        std::size_t line = 0;
        std::string message;
    };

    explicit SettingsText(std::string_view text);

    /// In the order of the file.
    std::vector<Entry> entries() const;
    const std::vector<Mistake>& mistakes() const { return mistakes_; }
    /// Whether any line is for this key, readable or not.
    bool mentions(std::string_view section, std::string_view key) const;

    /// Changes the key's line, or adds one to its section, under `comment`.
    void set(std::string_view section, std::string_view key, const SettingValue& value,
             std::string_view comment);
    std::string text() const;

private:
    struct Statement {
        /// A remark is a comment or blank line of the author's; an explanation is a comment that `set` added.
        enum class Kind : std::uint8_t { remark, explanation, header, assignment, broken };
        Kind kind = Kind::remark;
        /// Of the header that it is under.
        std::string section;
        /// Whole lines.
        std::string text;
        /// An inline table has several. A broken line has one with no value, if its key can be made out.
        std::vector<Entry> entries;
    };

    /// Returns the number of lines that the statement takes.
    std::size_t read_statement(const std::vector<std::string_view>& lines, std::size_t first,
                               std::string& section);
    void append_to(std::string_view section, Statement statement);

    std::vector<Statement> statements_;
    std::vector<Mistake> mistakes_;
};

} // namespace tutti::profile
