#include "charts/formats/footprint.h"

#include <fmt/format.h>

namespace tutti::charts {

std::size_t footprint_of(const std::filesystem::path& path) {
    // A path keeps each of its parts as a path again.
    const auto parts = static_cast<std::size_t>(std::distance(path.begin(), path.end()));
    return (parts + 1) * sizeof(path) + 2 * path.native().size();
}

std::size_t footprint_of(const Chart& chart) {
    std::size_t bytes = chart.tempo.segments().size_bytes() + chart.tempo.meters().size_bytes() +
                        chart.scroll.scale.pieces().size_bytes() + std::span(chart.sound_cues).size_bytes() +
                        std::span(chart.details).size_bytes() + std::span(chart.checkpoints).size_bytes() +
                        std::span(chart.combo_steps).size_bytes();
    for (const ScrollGroup& group : chart.scroll.groups) {
        bytes += group.position.pieces().size_bytes() + group.scale.pieces().size_bytes();
    }
    for (const Label& label : chart.labels) {
        bytes += sizeof(label) + label.text.size();
    }
    for (const auto& field : chart.metadata) {
        bytes += 2 * sizeof(field) + field.first.size() + field.second.size();
    }
    for (const std::filesystem::path& keysound : chart.keysounds) {
        bytes += footprint_of(keysound);
    }
    return bytes;
}

std::string footprint_refusal() {
    return fmt::format("the file's charts need more than {} MiB for their timing, texts and file names",
                       largest_footprint >> 20);
}

} // namespace tutti::charts
