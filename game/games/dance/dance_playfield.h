#pragma once

#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// Arrows, panels or bars that rise to a row of receptors. The chart must outlive it.
std::unique_ptr<Playfield> make_dance_playfield(const charts::Chart& chart);

} // namespace tutti::playfields
