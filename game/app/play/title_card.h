#pragma once

#include "game/app/results/song_sleeve.h"

namespace tutti::app {

/// The card that a play opens on: jacket, title and level. It fills the screen, so draw it inside an opaque
/// layer. `caption` stands above it.
void draw_title_card(Canvas& canvas, const SongSleeve& sleeve, const stage::PlaySetup& setup,
                     std::string_view caption);

} // namespace tutti::app
