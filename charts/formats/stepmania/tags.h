#pragma once

#include "charts/chart.h"

#include <string>
#include <string_view>
#include <vector>

namespace tutti::charts::stepmania {

/// `#NAME:field:field;`. Its views point into the file's text, and so know their place in it.
struct Tag {
    /// In lower case.
    std::string name;
    /// All the fields, with escapes as written.
    std::string_view value;
    /// Whether a backslash makes the next character plain text.
    bool has_escapes = true;

    /// Trimmed; empty if there is no such field.
    std::string_view field(std::size_t index) const;
    /// The value from a field on; nothing if there is no such field.
    std::optional<std::string_view> from_field(std::size_t index) const;
    /// A part of the value as text.
    std::string text_of(std::string_view part) const;
};

/// The tags of a song or of one chart, in the order of the file.
struct Tags {
    std::vector<Tag> all;

    /// The last of that name, or null.
    const Tag* find(std::string_view name) const;
    /// Its first field as written; empty if there is no such tag.
    std::string_view raw(std::string_view name) const;
    /// Its first field as text.
    std::string text(std::string_view name) const;
    Metadata metadata() const;
};

/// Finds at most `most` tags. Overwrites comments with spaces, so that nothing moves.
std::vector<Tag> scan_tags(std::string& text, std::size_t most, bool has_escapes);

/// Trimmed, valid UTF-8 with its escapes resolved.
std::string unescaped(std::string_view raw);

} // namespace tutti::charts::stepmania
