#include "game/games/mania/skins/skin_ini.h"

#include "charts/limits.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>

namespace tutti::games::mania {
namespace {

/// What the keys that take numbers begin with.
constexpr auto number_keys = std::to_array<std::string_view>(
    {"columnwidth", "columnspacing", "columnlinewidth", "barlineheight", "hitposition", "lightposition",
     "scoreposition", "comboposition", "judgementline", "keysundernotes", "widthfornoteheightscale",
     "notebodystyle", "lightingnwidth", "lightinglwidth", "lightframepersecond", "keyflipwhenupsidedown",
     "noteflipwhenupsidedown"});

/// `Key: value`, as parts of the file's text.
struct IniEntry {
    std::string_view key;
    std::string_view value;
};

/// Takes the lines up to the next `[Section]` off the front of a text.
std::vector<IniEntry> take_entries(std::string_view& text) {
    std::vector<IniEntry> entries;
    for (std::string_view rest = text;; text = rest) {
        std::string_view line = charts::take_line(rest);
        if (line.empty() || line.starts_with('[')) {
            return entries;
        }
        line = trim(line.substr(0, line.find("//")));
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            entries.push_back({trim(line.substr(0, colon)), trim(line.substr(colon + 1))});
        }
    }
}

/// Nothing unless each is a length. Skins end lists with commas, and make them longer than any stage is wide.
std::optional<std::vector<float>> numbers_in(std::string_view list) {
    std::vector<std::string_view> parts = split(list.substr(0, list.find_last_not_of(", \t") + 1), ',');
    parts.resize(std::min<std::size_t>(parts.size(), charts::limits::lanes + 1));
    std::vector<float> numbers;
    for (const std::string_view part : parts) {
        const std::optional<double> number = equal_ignoring_case(part, "true")    ? 1
                                             : equal_ignoring_case(part, "false") ? 0
                                                                                  : parse_number(part);
        if (!number || std::abs(*number) > longest_skin_length) {
            return std::nullopt;
        }
        numbers.push_back(static_cast<float>(*number));
    }
    return numbers;
}

std::optional<engine::Colour> colour_in(std::string_view list) {
    std::vector<float> parts = numbers_in(list).value_or(std::vector<float>());
    if (parts.size() < 3) {
        return std::nullopt;
    }
    parts.resize(4, 255);
    const auto part = [&](std::size_t place) { return std::clamp(parts[place] / 255, 0.0F, 1.0F); };
    return engine::Colour{part(0), part(1), part(2), part(3)};
}

/// Returns what the value should have been, or nothing if it was taken.
std::string_view add_entry(SkinSection& section, const IniEntry& entry) {
    const std::string key = to_lower(entry.key);
    if (key.starts_with("colour")) {
        const std::optional<engine::Colour> colour = colour_in(entry.value);
        if (!colour) {
            return "red, green, blue and perhaps alpha, each from 0 to 255";
        }
        section.colours[key] = *colour;
    } else if (std::ranges::any_of(number_keys, [&](auto start) { return key.starts_with(start); })) {
        std::optional<std::vector<float>> numbers = numbers_in(entry.value);
        if (!numbers) {
            return "numbers up to 10000, parted by commas";
        }
        section.numbers[key] = std::move(*numbers);
    } else {
        section.names[key] = valid_utf8(entry.value);
    }
    return {};
}

} // namespace

float SkinSection::number(std::string_view key, float otherwise, std::size_t place) const {
    const auto found = numbers.find(key);
    return found != numbers.end() && place < found->second.size() ? found->second[place] : otherwise;
}

engine::Colour SkinSection::colour(std::string_view key, engine::Colour otherwise) const {
    const auto found = colours.find(key);
    return found != colours.end() ? found->second : otherwise;
}

std::string_view SkinSection::name(std::string_view key) const {
    const auto found = names.find(key);
    return found != names.end() ? std::string_view(found->second) : std::string_view();
}

std::optional<SkinSection> read_skin_section(const charts::Source& source, int keys) {
    const std::string text = source.open(largest_skin_ini) ? source.read_text().value_or("") : "";
    const auto is_wanted = [keys](const IniEntry& entry) {
        return equal_ignoring_case(entry.key, "keys") && parse_number(entry.value) == keys;
    };
    std::string_view rest = text;
    take_entries(rest);
    for (std::string_view title = charts::take_line(rest); !title.empty(); title = charts::take_line(rest)) {
        const std::vector<IniEntry> entries = take_entries(rest);
        if (!to_lower(title).starts_with("[mania]") || std::ranges::none_of(entries, is_wanted)) {
            continue;
        }
        SkinSection section;
        for (const IniEntry& entry : entries) {
            if (const std::string_view wanted = entry.value.empty() ? "" : add_entry(section, entry);
                !wanted.empty()) {
                source.warning(static_cast<std::size_t>(entry.value.data() - text.data()),
                               fmt::format("this line is skipped: it takes {}", wanted));
            }
        }
        return section;
    }
    return std::nullopt;
}

} // namespace tutti::games::mania
