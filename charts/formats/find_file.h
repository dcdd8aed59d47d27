#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

/// Finds the files that charts name. Only regular files and folders are ever returned, so a name cannot
/// reach a device or a pipe. Nothing here throws; an empty path means not found.
namespace tutti::charts {

enum class MediaKind { none, audio, image, video };

/// By extension, in any letter case.
MediaKind media_kind(const std::filesystem::path& file);

/// `name` is relative to `folder`, in any letter case, with either kind of slash, and may hold `..`.
std::filesystem::path find_file(const std::filesystem::path& folder, std::string_view name);
std::filesystem::path find_folder(const std::filesystem::path& folder, std::string_view name);

/// As `find_file`, for a name without its extension.
std::filesystem::path find_media(const std::filesystem::path& folder, std::string_view stem, MediaKind kind);

/// The regular files in a folder, by lower-case name, without the `._` litter of macOS.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

} // namespace tutti::charts
