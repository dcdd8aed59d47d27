#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// Each chart has its own copy of what its file gives once, such as the song's timing. So that a small file
/// cannot fill the memory, the copies of all its charts together may take no more bytes than this.
inline constexpr std::size_t largest_footprint = std::size_t{512} << 20;

/// Roughly the bytes of a chart's timing, texts and file names.
std::size_t footprint_of(const Chart& chart);
std::size_t footprint_of(const std::filesystem::path& path);

/// The error for a file that is past the limit.
std::string footprint_refusal();

} // namespace tutti::charts
