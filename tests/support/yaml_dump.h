#pragma once

#include "charts/formats/mania/yaml.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace tutti::tests {

inline std::string yaml_dump(const charts::yaml::Node& node) {
    std::string text =
        fmt::format("({}|{}|{}@{}", node.key, node.text, static_cast<int>(node.kind), node.offset);
    for (const charts::yaml::Node& item : node.items()) {
        text += yaml_dump(item);
    }
    return text + ")";
}

/// All that is read from a text, or `refused`.
inline std::string yaml_dump(std::string_view text, charts::yaml::Shortcut shortcut) {
    charts::Diagnostics ignored;
    const auto document = charts::yaml::parse({"a.qua", ignored}, text, shortcut);
    return document ? yaml_dump(document->root) : "refused";
}

} // namespace tutti::tests
