#include "charts/formats/idol/livesim_lines.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::idol::livesim {

std::string_view Line::arguments() const {
    return trim(rest.substr(0, rest.find('#')));
}

Lines::Lines(std::string_view text) : text_(text), unread_(text) {
    take();
}

Line Lines::take() {
    Line taken = std::exchange(next_, {});
    while (next_.keyword.empty() && !unread_.empty()) {
        const std::string_view line = take_line(unread_);
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t#"));
        const std::string_view rest = trim(line.substr(keyword.size()));
        next_ = {static_cast<std::size_t>(line.data() - text_.data()), to_lower(keyword), rest,
                 static_cast<std::size_t>(rest.data() - text_.data())};
    }
    return taken;
}

std::vector<Field> read_fields(const Line& line, std::string_view names, const Source& source) {
    const std::vector<std::string_view> words = split_words(line.arguments());
    const std::vector<std::string_view> wanted = split_words(names);
    const std::size_t fewest = wanted.size() - static_cast<std::size_t>(std::ranges::count(names, '['));
    if (words.size() < fewest || words.size() > wanted.size()) {
        source.error(line.offset,
                     fmt::format("expected '{} {}', but the line has {} field{} after '{}'", line.keyword,
                                 names, words.size(), words.size() == 1 ? "" : "s", line.keyword));
        return {};
    }
    std::vector<Field> fields;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        const std::size_t offset =
            line.rest_offset + static_cast<std::size_t>(word.data() - line.rest.data());
        if (const std::optional<double> value = parse_number(word)) {
            fields.push_back({*value, offset});
        } else {
            const bool has_comma = word.find(',') != std::string_view::npos;
            source.error(offset, fmt::format("{} must be a number{}", wanted[index],
                                             has_comma ? "; write decimals with a point, not a comma" : ""));
        }
    }
    return fields.size() == words.size() ? fields : std::vector<Field>{};
}

} // namespace tutti::charts::idol::livesim
