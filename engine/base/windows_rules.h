#pragma once

#include <span>
#include <string>
#include <string_view>

/// Windows' rules for text, which every system can test.
namespace tutti {

/// A name that Windows allows for one file or folder. The full-width twin takes the place of each of
/// `<>:"/\|?*`, of a last dot or space, and of the first letter of a device such as `aux.ogg`; `_` takes that
/// of a control character. `.` and `..` stay.
std::string windows_file_name(std::string_view name);

/// Makes full-width twins ASCII again, so that a name and its `windows_file_name` compare equal.
std::string without_full_width(std::string_view name);

/// The line that a program's C library splits into these words again. It is no quoting for cmd.exe.
std::string windows_command_line(std::span<const std::string> words);

} // namespace tutti
