#pragma once

#include <filesystem>

namespace tutti::benchmark {

/// Real milliseconds for each frame.
struct ExportCost {
    double drawing = 0;
    double encoding = 0;
    double both = 0;
};

/// Of two seconds of a chart, from 30 s, at 1920x1080 and 60 frames a second.
ExportCost measure_export(const std::filesystem::path& chart);

} // namespace tutti::benchmark
