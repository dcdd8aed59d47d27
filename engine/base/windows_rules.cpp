#include "engine/base/windows_rules.h"

#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace tutti {
namespace {

constexpr std::string_view full_width_space = "\u3000";
constexpr unsigned full_width_offset = U'！' - U'!';

/// For printable ASCII. Each twin takes three bytes.
std::string full_width(char c) {
    const unsigned twin = static_cast<unsigned char>(c) + full_width_offset;
    return c == ' ' ? std::string(full_width_space)
                    : std::string{'\xEF', static_cast<char>(0x80U | ((twin >> 6U) & 0x3FU)),
                                  static_cast<char>(0x80U | (twin & 0x3FU))};
}

bool names_a_device(std::string_view name) {
    constexpr std::array<std::string_view, 6> devices{"aux", "con", "conin$", "conout$", "nul", "prn"};
    std::string stem = to_lower(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt")) {
        const std::string number = stem.substr(3);
        return (number.size() == 1 && is_digit(number[0])) || number == "¹" || number == "²" || number == "³";
    }
    return std::ranges::count(devices, stem) > 0;
}

} // namespace

std::string windows_file_name(std::string_view name) {
    if (name == "." || name == "..") {
        return std::string(name);
    }
    std::string allowed;
    for (std::size_t place = 0; place < name.size(); ++place) {
        const char c = name[place];
        if (std::string_view(R"(<>:"/\|?*)").find(c) != std::string_view::npos ||
            (place == 0 && names_a_device(name)) || (place + 1 == name.size() && (c == '.' || c == ' '))) {
            allowed += full_width(c);
        } else {
            allowed += static_cast<unsigned char>(c) < ' ' ? '_' : c;
        }
    }
    return allowed;
}

std::string without_full_width(std::string_view name) {
    std::string plain;
    plain.reserve(name.size());
    while (!name.empty()) {
        const std::string_view next = name.substr(0, 3);
        const auto bits = [&](std::size_t place) { return static_cast<unsigned char>(next[place]) & 0x3FU; };
        if (next == full_width_space) {
            plain += ' ';
        } else if (next.size() == 3 && next >= "！" && next <= "～") {
            plain += static_cast<char>((0xF000U | (bits(1) << 6U) | bits(2)) - full_width_offset);
        } else {
            plain += name.front();
            name.remove_prefix(1);
            continue;
        }
        name.remove_prefix(next.size());
    }
    return plain;
}

std::string windows_command_line(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        // Backslashes are themselves, but for those before a quote, which come in pairs.
        std::size_t backslashes = 0;
        for (const char c : word) {
            line.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

} // namespace tutti
