#pragma once

#include <filesystem>
#include <map>
#include <stop_token>
#include <string>
#include <string_view>

/// A backup as a ZIP of the files of a home folder, led by a list of them. Everything throws
/// std::runtime_error.
namespace tutti::profile {

inline constexpr std::string_view damaged_backup = "it is damaged or cut short";
inline constexpr std::string_view newer_backup = "it is from a newer Tutti, so update this one first";

/// The files to pack, by their names in the archive.
using BackupParts = std::map<std::string, std::filesystem::path>;

void pack_backup(const BackupParts& parts, const std::filesystem::path& file, const std::stop_token& stop);
/// Makes the folder. On return it has all that the list names, and all of that has passed its checksum.
void unpack_backup(const std::filesystem::path& file, const std::filesystem::path& folder,
                   const std::stop_token& stop);

bool starts_as_backup(const std::filesystem::path& file);

/// All of a file.
std::string bytes_in(const std::filesystem::path& file);

} // namespace tutti::profile
