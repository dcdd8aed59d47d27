#include "charts/lint/checks.h"

namespace tutti::charts::lint {

void check_late_event(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    const std::optional<SongTime> music_end = inspection.music().end;
    if (!chart.stop && !music_end) {
        return;
    }
    const SongTime end =
        chart.stop.value_or(std::max(music_end.value_or(SongTime{}), chart.notes->summary().last));
    for (const Event& event : chart.events) {
        if (!event.name.empty() && event.time > end) {
            inspection.warn_in(event.file, event.source,
                               "the event '{}' comes after the song ends at {:.3f} s", event.name,
                               to_seconds(end));
        }
    }
}

} // namespace tutti::charts::lint
