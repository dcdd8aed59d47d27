#include "game/games/mania/skins/skin_ini.h"

#include "charts/formats/sectioned_text.h"
#include "charts/limits.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>
#include <span>

namespace tutti::games::mania {
namespace {

/// What the keys that take numbers begin with.
constexpr auto number_keys = std::to_array<std::string_view>({"columnwidth",
                                                              "columnspacing",
                                                              "columnlinewidth",
                                                              "barlineheight",
                                                              "hitposition",
                                                              "lightposition",
                                                              "scoreposition",
                                                              "comboposition",
                                                              "judgementline",
                                                              "keysundernotes",
                                                              "widthfornoteheightscale",
                                                              "notebodystyle",
                                                              "lightingnwidth",
                                                              "lightinglwidth",
                                                              "lightframepersecond",
                                                              "keyflipwhenupsidedown",
                                                              "noteflipwhenupsidedown",
                                                              "columnstart",
                                                              "upsidedown",
                                                              "specialstyle",
                                                              "splitstages",
                                                              "stageseparation",
                                                              "separatescore",
                                                              "scoreoverlap",
                                                              "combooverlap"});

/// `Key: value`, as parts of the file's text.
struct IniEntry {
    std::string_view key;
    std::string_view value;
};

std::string_view unquoted(std::string_view value) {
    const bool is_quoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
    return is_quoted ? value.substr(1, value.size() - 2) : value;
}

/// Those that have a value.
std::vector<IniEntry> entries_of(std::string_view body) {
    std::vector<IniEntry> entries;
    for (std::string_view line; !(line = charts::take_entry(body)).empty();) {
        const std::string_view key = charts::take_field(line, ':');
        if (const std::string_view value = unquoted(trim(line)); !value.empty()) {
            entries.push_back({key, value});
        }
    }
    return entries;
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

SkinIni read_skin_ini(const charts::Source& source, int keys) {
    const std::string text = source.open(largest_skin_ini) ? source.read_text().value_or("") : "";
    const auto is_wanted = [keys](const IniEntry& entry) {
        return equal_ignoring_case(entry.key, "keys") && parse_number(entry.value) == keys;
    };
    const auto add_all = [&](SkinSection& section, std::span<const IniEntry> entries) {
        for (const IniEntry& entry : entries) {
            if (const std::string_view wanted = add_entry(section, entry); !wanted.empty()) {
                source.warning(static_cast<std::size_t>(entry.value.data() - text.data()),
                               fmt::format("this line is skipped: it takes {}", wanted));
            }
        }
    };
    SkinIni ini;
    const std::vector<charts::Section> sections = charts::sections_of(text);
    if (sections.size() > charts::most_sections) {
        source.warning({}, fmt::format("only its first {} sections are read", charts::most_sections));
    }
    for (const auto& [name, body] : sections) {
        const std::vector<IniEntry> entries = entries_of(body);
        if (equal_ignoring_case(name, "General") || equal_ignoring_case(name, "Fonts")) {
            add_all(ini.general, entries);
        } else if (!ini.mania && equal_ignoring_case(name, "Mania") &&
                   std::ranges::any_of(entries, is_wanted)) {
            add_all(ini.mania.emplace(), entries);
        }
    }
    return ini;
}

} // namespace tutti::games::mania
