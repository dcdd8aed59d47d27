#include "game/cli/open_song.h"

#include "engine/base/text.h"
#include "engine/media/audio_decoder.h"
#include "engine/media/music_tags.h"
#include "game/library/user_folders.h"
#include "game/profile/settings/settings_file.h"

#include <iostream>

namespace tutti::cli {

charts::ReadOptions read_options(const games::Game* mode) {
    return {.mode = std::string(mode != nullptr ? mode->rule_sets.front().name : ""),
            .video_cache = library::user_folders().videos(),
            .base_game =
                path_from_utf8(profile::SettingsFile(library::user_folders()).settings().base_game_folder),
            .read_tags = engine::read_music_tags,
            .pacing = {.index_cache = library::user_folders().indexes()}};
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

charts::Song open_song(const std::filesystem::path& path, const games::Game* mode) {
    charts::ReadOptions options = read_options(mode);
    options.skips_broken_files = true;
    charts::LoadedSong loaded = charts::load_song(path, options);
    print_diagnostics(loaded.diagnostics);
    if (!loaded.song) {
        throw stage::Unreadable("it cannot be read");
    }
    return std::move(*loaded.song);
}

stage::PlaySetup open_setup(stage::PlayRequest request) {
    check_audio_flag(request);
    const charts::ReadOptions own = read_options();
    request.video_cache = own.video_cache;
    request.base_game = own.base_game;
    request.pacing.index_cache = own.pacing.index_cache;
    request.scores.emplace(library::user_folders());
    return stage::load_setup(request, print_diagnostics);
}

void check_audio_flag(const stage::PlayRequest& request) {
    if (request.audio.empty()) {
        return;
    }
    if (std::error_code error; !std::filesystem::is_regular_file(request.audio, error)) {
        throw std::runtime_error("--audio: '" + utf8_of(request.audio) + "' is not a file");
    }
    engine::probe_audio_duration(request.audio);
}

} // namespace tutti::cli
