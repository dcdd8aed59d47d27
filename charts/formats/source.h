#pragma once

#include "charts/diagnostics.h"

#include <iosfwd>
#include <memory>
#include <optional>
#include <string_view>

namespace tutti::charts {

class Reach;

/// A file that will be written back is `kept` in its bytes, as a wrong guess at its encoding would spoil it.
enum class Encoding : bool { converted, kept };

/// A file being read, and the way to complain about it.
class Source {
public:
    /// Only a chart has a `reach`.
    Source(std::filesystem::path path, Diagnostics& diagnostics, const Reach* reach = nullptr)
        : path_(std::move(path)), diagnostics_(&diagnostics), reach_(reach) {}
    /// Another file of the same chart.
    Source other(std::filesystem::path path) const { return {std::move(path), *diagnostics_, reach_}; }

    const std::filesystem::path& path() const { return path_; }
    Diagnostics& diagnostics() const { return *diagnostics_; }
    /// Finds the files that the chart names.
    const Reach& reach() const { return *reach_; }

    /// The whole file as UTF-8, so that an index into it is a source offset; a byte order mark reads as
    /// spaces. Warns if it was saved otherwise. Nothing, after an error, if it cannot be read or is too
    /// large.
    std::optional<std::string> read_text(Encoding encoding = Encoding::converted) const;
    /// The same as a stream, with its byte order mark, for a file of at most `limit` bytes. Null after an
    /// error.
    std::unique_ptr<std::istream> open(std::uintmax_t limit, Encoding encoding = Encoding::converted) const;

    /// A binary file of at most `limit` bytes, or nothing after an error.
    std::optional<std::string> read_bytes(std::uintmax_t limit) const;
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
    const Reach* reach_;
};

/// Takes the next line that is not blank off the front of a text, trimmed. Empty at the end.
std::string_view take_line(std::string_view& text);

} // namespace tutti::charts
