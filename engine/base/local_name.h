#pragma once

#include <filesystem>
#include <string_view>

/// For paths that come as text from a chart or an archive, with forward slashes.
namespace tutti {

/// What one part of such a path is called on this system. It never names a drive, a device or a stream:
/// see `windows_file_name`.
std::filesystem::path local_name(std::string_view part);

/// The `local_name` in `folder`, in the letter case that it has on the disk. Empty if it is not there.
std::filesystem::path existing_place(const std::filesystem::path& folder, std::string_view part);

/// How the path starts if it is absolute here: `/`, and on Windows also `C:/` or `//server/share/`.
std::string_view root_of(std::string_view path);

} // namespace tutti
