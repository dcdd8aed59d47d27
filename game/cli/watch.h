#pragma once

#include "game/app/practice/practice.h"
#include "game/cli/play_flags.h"

namespace tutti::cli {

/// Practice that reads the chart again by the same flags after every save, and reports on standard error.
/// Only a flag that does not suit the chart at the start is fatal; all else the next save may mend.
app::PracticeOptions watching(const PlayFlags& flags);

} // namespace tutti::cli
