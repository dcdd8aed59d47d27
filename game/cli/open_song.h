#pragma once

#include "charts/load.h"
#include "game/games/games.h"

namespace tutti::cli {

/// How every command reads charts: with the user's video cache, and the `--playfield` given.
charts::ReadOptions read_options(const games::Game* mode = nullptr);

/// To standard error.
void print_diagnostics(const std::vector<charts::Diagnostic>& diagnostics);
void print_warning(const std::string& message);
void print_error(const std::string& message);

/// Loads a song and prints its diagnostics. Nothing if none of its charts could be read.
std::optional<charts::Song> open_song(const std::filesystem::path& path, const games::Game* mode = nullptr);

} // namespace tutti::cli
