#include "charts/typed_time.h"

#include "charts/beat_grid.h"
#include "engine/base/text.h"

#include <fmt/format.h>

namespace tutti::charts {

std::optional<double> parse_beat(std::string_view text) {
    constexpr std::string_view prefix = "beat";
    if (equal_ignoring_case(text.substr(0, prefix.size()), prefix)) {
        return parse_number(text.substr(prefix.size()));
    }
    if (text.ends_with('b') || text.ends_with('B')) {
        return parse_number(text.substr(0, text.size() - 1));
    }
    return std::nullopt;
}

std::optional<SongTime> parse_time(const Chart& chart, std::string_view text) {
    text = trim(text);
    if (const auto seconds = parse_number(text)) {
        return checked_time(*seconds);
    }
    if (const auto beat = parse_beat(text)) {
        return chart.tempo.time_at(*beat);
    }
    for (const Label& label : chart.labels) {
        if (equal_ignoring_case(text, trim(label.text))) {
            return label.time;
        }
    }
    return chart.notation ? chart.notation->read(text, chart.tempo) : std::nullopt;
}

std::string written_time(const Chart& chart, SongTime time, int steps_per_beat) {
    if (chart.notation) {
        return chart.notation->write(time, chart.tempo, steps_per_beat);
    }
    return fmt::format("{:.3f}", to_seconds(nearest_line(chart.tempo, time, {1.0 / steps_per_beat})));
}

} // namespace tutti::charts
