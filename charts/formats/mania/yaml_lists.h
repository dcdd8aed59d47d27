#pragma once

#include "charts/formats/mania/yaml_node.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace tutti::charts::yaml {

/// Lines in the one form that Quaver gives its notes and timing points. They are nearly all of a map, and
/// reading them directly is ten times quicker than libyaml is:
///
///     HitObjects:
///     - StartTime: 609
///       KeySounds: []
///
/// They are a list only if the first line is a key of a map, and not, say, part of a quoted text. That is for
/// the parser to confirm.
struct PlainList {
    /// Offsets of the key, of the line after it, and of the line after the list.
    std::size_t key = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Keys and values.
    std::size_t count = 0;
    Node list;
};

/// Of the nodes in one, counting from 0 at the list itself.
inline constexpr std::size_t deepest_in_plain_list = 4;

/// In the order of the text. A list with anything else in it, such as a quote or a comment, is left out.
std::vector<PlainList> find_plain_lists(std::string_view text, Arena<Node>& nodes);

} // namespace tutti::charts::yaml
