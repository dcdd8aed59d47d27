#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::idol {

std::vector<Loss> write_esm(const Song& song, const Chart& chart, Output& output);
std::vector<Loss> write_livesim(const Song& song, const Chart& chart, Output& output);
std::vector<Loss> write_bestdori(const Song& song, const Chart& chart, Output& output);

std::string write_esm_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_livesim_notes(const Chart& chart, std::span<const TypedNote> notes);
// These give entries of a list, each with a comma after it.
std::string write_bestdori_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_sif_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_siftrain_notes(const Chart& chart, std::span<const TypedNote> notes);

} // namespace tutti::charts::idol
