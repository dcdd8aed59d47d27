#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// Makes an audio or video file the chart's music. Voices stay, and the new music starts where the old did.
/// A video is shown too, unless the chart has backgrounds of its own.
void replace_music(Chart& chart, const std::filesystem::path& file);

} // namespace tutti::charts
