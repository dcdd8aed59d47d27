#pragma once

#include "charts/load.h"

namespace tutti::cli {

/// How every command reads charts: with the user's video cache, and the `--playfield` given.
charts::ReadOptions read_options(std::optional<charts::PlayfieldKind> playfield = {});

/// To standard error.
void print_diagnostics(const std::vector<charts::Diagnostic>& diagnostics);
void print_warning(const std::string& message);
void print_error(const std::string& message);

/// Loads a song and prints its diagnostics. Nothing if none of its charts could be read.
std::optional<charts::Song> open_song(const std::filesystem::path& path,
                                      std::optional<charts::PlayfieldKind> playfield = {});

} // namespace tutti::cli
