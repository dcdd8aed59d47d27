#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

/// The record of what Tutti put into a pack's folder, by which it later deletes that and nothing else.
namespace tutti::library {

/// A file of this name and a hash tells which pack a folder came from, however either is renamed or the
/// folder's charts are edited. It lists the files that were unpacked; in an older installation it is empty.
inline constexpr std::string_view pack_mark = ".tutti-pack-";

/// Adds files, as they are now, to a mark. They are relative to its folder.
void record_installed(const std::filesystem::path& mark, std::span<const std::filesystem::path> files);

std::vector<std::filesystem::path> marks_in(const std::filesystem::path& folder);

/// The files that the folder's marks list, that are unchanged, and that lie in it by no link. They are
/// sorted. `folder` is a real path.
std::vector<std::filesystem::path> installed_files(const std::filesystem::path& folder);

} // namespace tutti::library
