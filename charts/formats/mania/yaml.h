#pragma once

#include "charts/formats/mania/yaml_node.h"

#include <optional>
#include <string_view>

namespace tutti::charts::yaml {

/// The text that it was read from must outlive it.
struct Document {
    explicit Document(std::string_view text);

    Node root;
    Arena<Node> nodes;
    Arena<char> texts;
};

/// Whether libyaml is spared the lists that `find_plain_lists` can read. The result is the same.
enum class Shortcut : bool { none, plain_lists };

/// The first document of `text`, which is all of the source. Nothing after an error.
std::optional<Document> parse(const Source& source, std::string_view text,
                              Shortcut shortcut = Shortcut::plain_lists);

} // namespace tutti::charts::yaml
