#pragma once

#include "game/library/songs/song_entry.h"

namespace tutti::library {

/// Fills in what takes the notes or the tempo map to tell: hash, count, length, tempo, density and radar.
void measure_chart(const charts::Chart& chart, ChartEntry& entry);

} // namespace tutti::library
