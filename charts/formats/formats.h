#pragma once

#include "charts/formats/format.h"

#include <span>

namespace tutti::charts {

std::span<const Format* const> formats();

/// Null if there is none.
const Format* format_named(std::string_view name);
/// The first format that recognises the file, or null.
const Format* format_of(const Candidate& file);

/// The folder of the song that a chart file belongs to: nearly always the one that it lies in.
std::filesystem::path song_folder_of(const std::filesystem::path& file);

/// Every format's name, separated by commas.
std::string format_names();

// These take a file's name in lower case.

/// Whether the file is worth opening in the search for a folder's charts.
bool has_chart_name(std::string_view name);
/// Whether it holds another chart's events or metadata.
bool is_companion(std::string_view name);
bool has_extension_of(const Format& format, std::string_view name);
bool is_binary_chart(std::string_view name);

} // namespace tutti::charts
