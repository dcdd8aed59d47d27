#pragma once

#include "charts/formats/source.h"

#include <vector>

namespace tutti::charts::yaml {

/// A value of a YAML file. Tags are dropped, and an alias is a copy.
struct Node {
    enum class Kind : std::uint8_t { null, scalar, list, map };

    /// Of an entry of a map.
    std::string key;
    std::string text;
    std::vector<Node> items;
    SourceOffset offset = 0;
    Kind kind = Kind::null;

    /// The last entry with this key; a null if there is none.
    const Node& operator[](std::string_view name) const;
};

/// The first document of `text`, which is all of the source. Nothing after an error.
std::optional<Node> parse(const Source& source, std::string_view text);

} // namespace tutti::charts::yaml
