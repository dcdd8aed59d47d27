#pragma once

#include "game/stage/export/export.h"

namespace tutti::app {

/// Judges the whole play, and writes its results as a picture.
void export_results(const stage::Export& job);

} // namespace tutti::app
