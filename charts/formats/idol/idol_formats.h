#pragma once

#include "charts/formats/format.h"

/// The formats of Ensemble Stars, BanG Dream and Love Live. Each file holds one chart.
namespace tutti::charts::idol {

bool is_esm(const Candidate& file);
Song read_esm(const Source& source, const ReadOptions& options);

bool is_livesim(const Candidate& file);
Song read_livesim(const Source& source, const ReadOptions& options);

bool is_bestdori(const Candidate& file);
Song read_bestdori(const Source& source, const ReadOptions& options);

bool is_sif(const Candidate& file);
Song read_sif(const Source& source, const ReadOptions& options);

} // namespace tutti::charts::idol
