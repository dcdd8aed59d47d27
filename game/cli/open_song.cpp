#include "game/cli/open_song.h"

#include "engine/base/text.h"
#include "game/library/user_folders.h"

#include <iostream>

namespace tutti::cli {

charts::ReadOptions read_options(const games::Game* mode) {
    return {.mode = std::string(mode != nullptr ? mode->rule_sets.front().name : ""),
            .video_cache = library::user_folders().videos()};
}

void print_diagnostics(const std::vector<charts::Diagnostic>& diagnostics) {
    for (const charts::Diagnostic& diagnostic : diagnostics) {
        std::cerr << charts::describe(diagnostic) + '\n';
    }
}

void print_warning(const std::string& message) {
    std::cerr << "tutti: warning: " + printable(message) + '\n';
}

void print_error(const std::string& message) {
    std::cerr << "tutti: error: " + printable(message) + '\n';
}

std::optional<charts::Song> open_song(const std::filesystem::path& path, const games::Game* mode) {
    charts::ReadOptions options = read_options(mode);
    options.skips_broken_files = true;
    charts::LoadedSong loaded = charts::load_song(path, options);
    print_diagnostics(loaded.diagnostics);
    return std::move(loaded.song);
}

} // namespace tutti::cli
