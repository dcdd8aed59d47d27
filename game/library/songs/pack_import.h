#pragma once

#include "engine/base/problem.h"

#include <filesystem>
#include <stop_token>

namespace tutti::library {

struct PackLimits {
    /// Unpacked.
    std::uintmax_t bytes = std::uintmax_t{16} << 30;
    std::size_t entries = 200'000;
};

struct ImportedPack {
    /// If set, nothing was left behind.
    Problem problem;
    std::filesystem::path folder;
};

/// By extension: `.zip` or `.smzip`.
bool is_pack(const std::filesystem::path& file);

/// Unpacks into a new folder in `parent`, named after the pack. A pack that holds anything but plain files
/// and folders within its own, or that passes a limit, is refused whole.
ImportedPack import_pack(const std::filesystem::path& pack, const std::filesystem::path& parent,
                         const PackLimits& limits = {}, const std::stop_token& stop = {});

} // namespace tutti::library
