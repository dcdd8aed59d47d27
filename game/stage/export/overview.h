#pragma once

#include "game/stage/export/export.h"

namespace tutti::stage {

/// Writes the whole chart, or its part from `from` to `to`, as one picture in columns.
/// With no size it is as large as the chart needs, up to 8192 pixels a side.
void export_overview(const Export& job, std::optional<engine::PixelSize> size);

} // namespace tutti::stage
