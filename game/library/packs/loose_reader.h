#pragma once

#include "game/library/packs/archive_reader.h"

#include <fstream>

namespace tutti::library {

/// Reads a folder as an `ArchiveReader` does an archive of it.
class LooseReader {
public:
    explicit LooseReader(const std::filesystem::path& folder) : folder_(folder), place_(folder) {}

    std::optional<ArchiveEntry> next();
    std::size_t read(std::span<char> bytes);

private:
    std::filesystem::path folder_;
    std::filesystem::recursive_directory_iterator place_;
    std::ifstream file_;
    std::uintmax_t bytes_left_ = 0;
};

} // namespace tutti::library
