#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tutti {

/// Changes when a file is written, replaced, made or removed. All zero for one that is not there.
/// A file in an archive has the archive's stamp.
struct FileStamp {
    std::int64_t size = 0;
    /// In the system's own unit.
    std::int64_t changed_at = 0;
    /// Tells a file from one that was renamed over it.
    std::uint64_t identity = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp file_stamp(const std::filesystem::path& file);

/// Of each item's `file`.
template <typename Items>
std::vector<FileStamp> stamps_of(const Items& items) {
    std::vector<FileStamp> stamps;
    stamps.reserve(items.size());
    for (const auto& item : items) {
        stamps.push_back(file_stamp(item.file));
    }
    return stamps;
}

} // namespace tutti
