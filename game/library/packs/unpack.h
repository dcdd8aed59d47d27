#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

namespace tutti::library {

/// For a pack and the archives inside it, together.
struct PackLimits {
    /// Unpacked.
    std::uintmax_t bytes = std::uintmax_t{16} << 30;
    std::size_t entries = 200'000;
};

/// The pack is an archive, or a folder to copy.
/// Fills an empty folder, and makes each archive in the pack a folder too; one that cannot be read stays a
/// file. Returns a hash of the pack's names and bytes. Throws, with words for the player, for a pack that
/// holds anything but plain files and folders within its own, or that passes a limit.
std::uint64_t unpack(const std::filesystem::path& pack, const std::filesystem::path& folder,
                     const PackLimits& limits, const std::stop_token& stop);

/// What a pack's folder is called. Never a hidden name, which scans would pass over.
std::string folder_name_for(const std::filesystem::path& pack);
/// `Name`, then `Name (2)` and so on.
std::filesystem::path numbered_folder(const std::filesystem::path& parent, const std::string& name, int copy);

} // namespace tutti::library
