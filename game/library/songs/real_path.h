#pragma once

#include "engine/base/same_file.h"

#include <filesystem>

namespace tutti::library {

/// The one spelling that the library has for a path: absolute, with no links and no final slash.
inline std::filesystem::path real_path(const std::filesystem::path& path) {
    std::filesystem::path real = real_place(path);
    real = real.empty() && !path.empty() ? absolute_path(path).lexically_normal() : real;
    return real.has_filename() ? real : real.parent_path();
}

/// Whether `path` is `folder` or lies below it. Both are real paths in UTF-8.
inline bool is_within(std::string_view path, std::string_view folder) {
    return !folder.empty() && path.starts_with(folder) &&
           (path.size() == folder.size() || folder.back() == '/' || path[folder.size()] == '/');
}

} // namespace tutti::library
