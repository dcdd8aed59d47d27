#pragma once

#include "game/playfields/playfield.h"

/// The playfields of the three touch games. The chart must outlive each.
namespace tutti::playfields {

/// Wide notes on a highway that runs to the horizon.
std::unique_ptr<Playfield> make_bandori_playfield(const charts::Chart& chart);
/// Rings that fly out to a half circle of medallions.
std::unique_ptr<Playfield> make_sif_playfield(const charts::Chart& chart);
/// Round notes that fall onto a wide arc.
std::unique_ptr<Playfield> make_ensemble_playfield(const charts::Chart& chart);

} // namespace tutti::playfields
