#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// Windows writes the names in a zip in its own code page, and does not say which.
namespace tutti::library {

enum class CodePage : std::uint8_t {
    /// CP437, which the zip format prescribes.
    western,
    /// CP932, Windows' Shift-JIS.
    japanese,
};

/// For the names of one archive that are not UTF-8. They are too short for a general detector.
CodePage code_page_of(std::span<const std::string> names);

std::string name_in_utf8(std::string_view name, CodePage page);

} // namespace tutti::library
