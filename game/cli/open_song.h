#pragma once

#include "charts/load.h"
#include "game/stage/play_request.h"

namespace tutti::cli {

/// How every command reads charts: with the user's video cache and base game, and the `--playfield` given.
charts::ReadOptions read_options(const games::Game* mode = nullptr);

/// To standard error.
void print_diagnostics(const std::vector<charts::Diagnostic>& diagnostics);
void print_warning(const std::string& message);
void print_error(const std::string& message);

/// Loads a song and prints its diagnostics. Throws `stage::Unreadable` if none of its charts could be read.
charts::Song open_song(const std::filesystem::path& path, const games::Game* mode = nullptr);

/// Resolves what the flags ask for, and prints the diagnostics of the song and the replay.
stage::PlaySetup open_setup(stage::PlayRequest request);
/// A chart may do without its own music, but a file that `--audio` names must play: throws if it cannot.
void check_audio_flag(const stage::PlayRequest& request);

} // namespace tutti::cli
