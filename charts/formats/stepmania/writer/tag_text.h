#pragma once

#include "charts/chart.h"

#include <set>

namespace tutti::charts::stepmania {

/// With a backslash before whatever would end a tag's value or start a comment.
std::string escaped(std::string_view text);

/// Writes tags, and remembers which, so that the rest of a chart's own can follow.
class TagText {
public:
    void raw(std::string_view name, std::string_view value);
    void add(std::string_view name, std::string_view value) { raw(name, escaped(value)); }
    void raw_if_any(std::string_view name, std::string_view value) {
        value.empty() ? skip(name) : raw(name, value);
    }
    void add_if_any(std::string_view name, std::string_view value) { raw_if_any(name, escaped(value)); }
    void list(std::string_view name, const std::vector<std::string>& entries);
    /// On one line: StepMania would take a line break for part of a file's name.
    void names(std::string_view name, const std::vector<std::string>& entries);
    void skip(std::string_view name);
    void add_others(const Metadata& metadata);

    std::string text;

private:
    std::set<std::string, std::less<>> known_;
};

} // namespace tutti::charts::stepmania
