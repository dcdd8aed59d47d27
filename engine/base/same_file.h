#pragma once

#include <filesystem>

/// Use these for the standard library's, which on Windows see no links or junctions, keep a name's letter
/// case as it was typed, and take `\\server\share` for a folder of the current drive.
namespace tutti {

/// From the root, with links as they are. The empty path is the current folder.
std::filesystem::path absolute_path(const std::filesystem::path& place);

/// The one absolute spelling, with no links in it, of what exists. Empty for what does not.
std::filesystem::path canonical_path(const std::filesystem::path& place);

/// The absolute path that a write through `place` would reach, whether or not a file is there yet.
std::filesystem::path real_place(const std::filesystem::path& place);

bool is_link(const std::filesystem::path& place);

/// Whether two paths name one file, now or once it is made, through any links. A pipe or a device is no file.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace tutti
