#pragma once

#include "charts/game_names.h"
#include "charts/song_time.h"

#include <string>

namespace tutti::cli {

struct InfoOptions {
    std::string path;
    bool json = false;
    bool notes = false;
    std::optional<SongTime> at;
    std::optional<charts::PlayfieldKind> playfield;

    bool lists_notes() const { return notes || at; }
};

int run_info(const InfoOptions& options);

} // namespace tutti::cli
