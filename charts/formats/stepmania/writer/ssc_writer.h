#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::stepmania {

std::vector<Loss> write_ssc(const Song& song, const Chart& chart, Output& output);

} // namespace tutti::charts::stepmania
