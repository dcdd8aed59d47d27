#pragma once

#include "charts/formats/format.h"

/// The formats of Friday Night Funkin' and its engines; docs/formats/funkin.md describes them.
namespace tutti::charts::funkin {

bool is_view(const Candidate& file);
Song read_view(const Source& source, const ReadOptions& options);

bool is_enigma(const Candidate& file);
Song read_enigma(const Source& source, const ReadOptions& options);

bool is_vslice(const Candidate& file);
Song read_vslice(const Source& source, const ReadOptions& options);

/// The original game's JSON, and that of Kade Engine, Psych Engine and their forks.
bool is_legacy(const Candidate& file);
Song read_legacy(const Source& source, const ReadOptions& options);

} // namespace tutti::charts::funkin
