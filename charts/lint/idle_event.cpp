#include "charts/lint/checks.h"

#include <set>

namespace tutti::charts::lint {

void check_idle_event(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    const std::optional<SongTime> end = chart.stop ? chart.stop : inspection.music().end;
    // A mod's own kind of event may come hundreds of times.
    std::set<std::string_view> reported;
    for (const Event& event : chart.events) {
        if (event.name.empty()) {
            continue;
        }
        if (event.actions.empty()) {
            if (reported.insert(event.name).second) {
                inspection.warn_in(event.file, event.source, "the event '{}' has no effect in Tutti",
                                   event.name);
            }
        } else if (end && event.time > std::max(*end, chart.notes->summary().last)) {
            inspection.warn_in(event.file, event.source,
                               "the event '{}' comes after the song ends at {:.3f} s", event.name,
                               to_seconds(*end));
        }
    }
}

} // namespace tutti::charts::lint
