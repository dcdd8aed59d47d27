#pragma once

#include "charts/song_time.h"
#include "game/games/games.h"

#include <filesystem>

namespace tutti::cli {

struct InfoOptions {
    std::filesystem::path path;
    bool json = false;
    bool notes = false;
    std::optional<SongTime> at;
    const games::Game* playfield = nullptr;

    bool lists_notes() const { return notes || at; }
};

int run_info(const InfoOptions& options);

} // namespace tutti::cli
