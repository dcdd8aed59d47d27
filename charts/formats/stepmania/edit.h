#pragma once

#include "charts/formats/stepmania/song_reader.h"

namespace tutti::charts::stepmania {

/// Adds the charts of the `.edit` files that lie beside a simfile and belong to it. A bad one is a warning.
void add_edits(const Source& simfile, SongReader& reader, std::vector<Chart>& charts);

} // namespace tutti::charts::stepmania
