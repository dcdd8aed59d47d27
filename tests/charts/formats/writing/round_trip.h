#pragma once

#include "charts/formats/output.h"

namespace tutti::tests {

/// A chart that was written in a format and read back.
struct RoundTrip {
    /// Writes into `folder`. Throws if it cannot be written, or read back.
    RoundTrip(const charts::Song& from_song, const charts::Chart& from_chart, std::string_view format_name,
              const std::filesystem::path& folder, int lanes = 0);

    /// The count of the loss that has those words; 0 if there is none.
    std::uint64_t lost(std::string_view words) const;
    /// All that breaks a promise of docs/convert.md, a line each.
    std::string faults() const;

    const charts::Song& source_song;
    const charts::Chart& source;
    const charts::Format& format;
    std::filesystem::path file;
    std::vector<charts::Loss> losses;
    std::vector<charts::Diagnostic> remarks;
    charts::Song song;

    const charts::Chart& chart() const { return song.charts.front(); }
};

/// The names of the formats that can be written.
std::vector<std::string_view> written_formats();

/// The faults of every chart below a folder, through every writer. Counts the conversions.
std::string faults_below(const std::filesystem::path& root, std::size_t& conversions);

} // namespace tutti::tests
