#pragma once

#include "tools/demos/music/song.h"

namespace tutti::demos {

/// Mixes a song at -14 LUFS. The first stem is the band, and one follows for each of `soloists`, with its own
/// reverb. The stems add up to the whole mix.
std::vector<Stereo> mix_down(const Song& song, const std::vector<Seat>& soloists = {});

} // namespace tutti::demos
