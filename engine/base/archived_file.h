#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Some songs are one ZIP file that is read where it lies. A file in it is named as if the archive were a
/// flat folder: `kite.fnfc/Inst.ogg`. Nothing is written to disk.
namespace tutti {

/// Room for as many keysounds as a chart may have.
inline constexpr std::size_t most_archived_files = 12'000;
/// Of an archive's files together. Each is held whole while it is in use.
inline constexpr std::uintmax_t most_archived_bytes = std::uintmax_t{256} << 20;

/// The name of a file in a folder of an archive, where another has its short name: `piano∕1.wav`.
std::string archived_name(std::string_view path);

/// Whether what should be the file's folder is itself a file.
bool is_archived(const std::filesystem::path& file);

// Both throw std::runtime_error, with the cause, for an archive that is damaged. Past a limit it is a
// std::overflow_error.

/// In the archive's order, without hidden files.
std::vector<std::filesystem::path> files_in_archive(const std::filesystem::path& file);
/// Of files with one name, the one at the top of the archive has it, or else the first.
std::string read_archived(const std::filesystem::path& file);

} // namespace tutti
