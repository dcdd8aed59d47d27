#pragma once

#include <filesystem>

namespace tutti {

/// The absolute path that a write through `place` would reach, whether or not a file is there yet.
std::filesystem::path real_place(const std::filesystem::path& place);

/// Whether two paths name one file, now or once it is made, through any links. A pipe or a device is no file.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace tutti
