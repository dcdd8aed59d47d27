#pragma once

#include "charts/note.h"

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::charts {

enum class Severity : std::uint8_t { warning, error };

constexpr std::string_view name_of(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

struct Diagnostic {
    std::filesystem::path file;
    /// From 1. Columns count characters. A remark about a whole file is at 1:1.
    std::size_t line = 1;
    std::size_t column = 1;
    Severity severity = Severity::error;
    /// The name of the check that found it; `syntax` for what a reader finds.
    std::string rule;
    std::string message;
    /// The line, or the part of a long one around the column; empty if there is none to show.
    std::string excerpt;
    /// Characters of `excerpt` before the column.
    std::size_t caret = 0;
    /// Nothing for a remark about a whole file.
    std::optional<SourceOffset> offset;
};

/// `FILE:LINE:COLUMN: error: message`, then the excerpt with a caret under it. Safe to print on a terminal.
/// It has no final line break.
std::string describe(const Diagnostic& diagnostic);

/// The rule of the error for a chart that is for a game which Tutti does not play. In a folder, such a
/// file is passed over.
inline constexpr std::string_view other_game_rule = "other-game";

bool has_errors(const std::vector<Diagnostic>& diagnostics);

/// Collects what is wrong with a song's files, so that a reader can go on after a mistake.
/// Readers give byte offsets; lines and columns are worked out only for what gets reported.
class Diagnostics {
public:
    /// With no offset the remark is about the whole file.
    void report(Severity severity, const std::filesystem::path& file, std::optional<SourceOffset> offset,
                std::string message, std::string_view rule = "syntax");

    /// Reports all that `other` has, as `worst` at most.
    void take(const Diagnostics& other, Severity worst);

    bool has_errors() const { return error_count_ > 0; }
    std::size_t error_count() const { return error_count_; }

    /// Reads the files again to find lines and columns. Sorted by file, then by place, without repeats.
    /// In a binary file an offset is a note's index, which goes into the message.
    std::vector<Diagnostic> resolve() const;

private:
    std::vector<Diagnostic> entries_;
    std::size_t error_count_ = 0;
    std::size_t warning_count_ = 0;
};

} // namespace tutti::charts
