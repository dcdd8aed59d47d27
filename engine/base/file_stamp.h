#pragma once

#include <cstdint>
#include <filesystem>

namespace tutti {

/// Changes when a file is written, replaced, made or removed. All zero for one that is not there.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t written_nanoseconds = 0;
    /// Tells a file from one that was renamed over it.
    std::uint64_t identity = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp file_stamp(const std::filesystem::path& file);

} // namespace tutti
