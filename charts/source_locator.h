#pragma once

#include "charts/note.h"
#include "charts/text_file.h"

namespace tutti::charts {

struct SourcePlace {
    /// From 1. Columns count characters.
    std::size_t line = 1;
    std::size_t column = 1;
    /// The line, or the part of a long one around the column.
    std::string excerpt;
    /// Characters of `excerpt` before the column.
    std::size_t caret = 0;
};

/// Turns byte offsets into lines and columns in one pass over a text file of any size.
class SourceLocator {
public:
    explicit SourceLocator(std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }

    /// `offset` is no smaller than that of the call before.
    SourcePlace locate(SourceOffset offset);

private:
    std::string read(std::size_t from, std::size_t count);
    void advance_to(std::size_t offset);

    std::filesystem::path file_;
    std::unique_ptr<std::istream> stream_;
    std::size_t offset_ = 0;
    std::size_t line_start_ = 0;
    std::size_t line_ = 1;
    std::size_t column_ = 1;
    char previous_ = 0;
};

} // namespace tutti::charts
