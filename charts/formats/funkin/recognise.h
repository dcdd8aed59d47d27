#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::funkin {

/// The JSON formats of Friday Night Funkin' and its engines; docs/formats/funkin.md describes them.
enum class JsonFamily { none, codename, enigma, vslice, legacy };

JsonFamily family_of(const Candidate& file);

} // namespace tutti::charts::funkin
