#pragma once

#include <filesystem>
#include <string>

namespace tutti::tests {

/// Tests there make no symbolic links, which take an administrator, and have no named pipes or signals.
inline constexpr bool on_windows = std::filesystem::path::preferred_separator == '\\';

/// The file name of a program.
inline std::string program_named(const std::string& name) {
    return on_windows ? name + ".exe" : name;
}

} // namespace tutti::tests
