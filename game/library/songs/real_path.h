#pragma once

#include <filesystem>

namespace tutti::library {

/// The one spelling that the library has for a path: absolute, with no links and no final slash.
inline std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    real = error ? whole.lexically_normal() : real;
    return real.has_filename() ? real : real.parent_path();
}

/// Whether `path` is `folder` or lies below it. Both are real paths in UTF-8.
inline bool is_within(std::string_view path, std::string_view folder) {
    constexpr auto separator = static_cast<char>(std::filesystem::path::preferred_separator);
    return !folder.empty() && path.starts_with(folder) &&
           (path.size() == folder.size() || folder.back() == separator || path[folder.size()] == separator);
}

} // namespace tutti::library
