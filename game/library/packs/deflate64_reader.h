#pragma once

#include "game/library/packs/inflater64.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>

namespace tutti::library {

/// Reads an entry of a zip that libarchive only lists: Windows packs large files with Deflate64.
/// Throws std::runtime_error.
class Deflate64Reader {
public:
    /// `start` is where the entry's data begins in the file.
    Deflate64Reader(const std::filesystem::path& zip, std::int64_t start);

    /// 0 at the entry's end.
    std::size_t read(std::span<char> bytes);

private:
    std::filebuf file_;
    Inflater64 inflater_{file_};
    /// Nothing while it is still to come, after the data.
    std::optional<std::uint32_t> stated_checksum_;
    std::uint32_t checksum_ = 0;
};

} // namespace tutti::library
