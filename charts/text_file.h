#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>

namespace tutti::charts {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A text file as UTF-8, however it was saved. Source offsets count the bytes of `stream`.
struct TextFile {
    /// Has failed if the file cannot be opened. UTF-8 comes straight from the disk, and so may be of any
    /// size.
    std::unique_ptr<std::istream> stream;
    /// What it was converted from. Empty if it was not: it starts as UTF-8, or its encoding is unknown.
    std::string encoding;
};

/// `wanted` spares converting more bytes of the file than the caller will read.
TextFile open_text(const std::filesystem::path& file, std::uintmax_t wanted = UINTMAX_MAX);

/// The place of the first byte that is not UTF-8, or the size.
std::size_t end_of_utf8(std::string_view text);

} // namespace tutti::charts
