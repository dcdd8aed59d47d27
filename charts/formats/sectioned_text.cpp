#include "charts/formats/sectioned_text.h"

#include "charts/formats/source.h"
#include "engine/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

namespace tutti::charts {

std::vector<Section> sections_of(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    std::vector<Section> sections;
    for (std::size_t start = text.find('['); start != none && sections.size() <= most_sections;) {
        const std::size_t before = text.substr(0, start).find_last_not_of(" \t");
        std::string_view rest = text.substr(start);
        const std::string_view line = take_entry(rest);
        if (line.ends_with(']') && (before == none || is_space(text[before]))) {
            if (!sections.empty()) {
                sections.back().body.remove_suffix(text.size() - start);
            }
            sections.push_back({trim(line.substr(1, line.size() - 2)), rest});
        }
        start = text.find('[', text.size() - rest.size());
    }
    return sections;
}

std::string_view take_entry(std::string_view& body, Comments comments) {
    std::string_view line = take_line(body);
    while (line.starts_with("//")) {
        line = take_line(body);
    }
    return comments == Comments::anywhere ? trim(line.substr(0, line.find("//"))) : line;
}

std::string_view take_field(std::string_view& line, char separator) {
    const auto length = static_cast<std::size_t>(std::ranges::find(line, separator) - line.begin());
    const std::string_view field = line.substr(0, length);
    line.remove_prefix(std::min(length + 1, line.size()));
    return trim(field);
}

std::string_view take_name(std::string_view& line) {
    line = trim(line);
    if (!line.starts_with('"')) {
        return take_field(line);
    }
    line.remove_prefix(1);
    const std::string_view name = take_field(line, '"');
    take_field(line);
    return name;
}

double Fields::number(std::optional<double> absent) {
    // Nearly all of a map is bare whole numbers, which are quicker to read as such.
    std::int32_t plain = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), plain);
    if (const auto length = static_cast<std::size_t>(end - rest.data());
        error == std::errc() && length < rest.size() && *end == separator_) {
        rest.remove_prefix(length + 1);
        return plain;
    }
    const std::string_view field = take_field(rest, separator_);
    const std::optional<double> value = field.empty() ? absent : parse_number(field);
    if (value && std::abs(*value) <= std::numeric_limits<std::int32_t>::max()) {
        return *value;
    }
    are_sound = false;
    return 0;
}

} // namespace tutti::charts
