#pragma once

#include "charts/diagnostics.h"

#include <string_view>

namespace tutti::charts {

/// A file being read, and the way to complain about it.
class Source {
public:
    Source(std::filesystem::path path, Diagnostics& diagnostics)
        : path_(std::move(path)), diagnostics_(&diagnostics) {}

    const std::filesystem::path& path() const { return path_; }
    Diagnostics& diagnostics() const { return *diagnostics_; }

    /// The whole file, so that an index into it is a source offset; a byte order mark reads as spaces.
    /// Warns if it is not UTF-8. Nothing, after an error, if it cannot be read, is UTF-16, or is too large.
    std::optional<std::string> read_text() const;

    /// The first 64 KiB without a byte order mark, or nothing after an error.
    std::optional<std::string> read_head() const;

    void error(std::optional<std::size_t> offset, std::string message) const;
    void warning(std::optional<std::size_t> offset, std::string message,
                 std::string_view rule = "syntax") const;
    /// Whether there are more errors than get listed, so that reading on would be a waste of time.
    bool is_hopeless() const;

private:
    std::filesystem::path path_;
    Diagnostics* diagnostics_;
};

/// Takes the next line that is not blank off the front of a text, trimmed. Empty at the end.
std::string_view take_line(std::string_view& text);

} // namespace tutti::charts
