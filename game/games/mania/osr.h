#pragma once

#include "charts/song.h"
#include "game/play/replay.h"

namespace tutti::games::mania {

/// Reads one of osu!'s own replays, and finds its map among the song's charts. Nothing after an error.
std::optional<play::Replay> read_osr(const charts::Source& source, const charts::Song& song);

} // namespace tutti::games::mania
