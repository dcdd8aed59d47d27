#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::stepmania {

bool is_ssc(const Candidate& file);
bool is_sm(const Candidate& file);

Song read_ssc(const Source& source, const ReadOptions& options);
Song read_sm(const Source& source, const ReadOptions& options);

} // namespace tutti::charts::stepmania
