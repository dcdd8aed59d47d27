#include "charts/lint/active_notes.h"
#include "charts/lint/checks.h"

#include <algorithm>

namespace tutti::charts::lint {
namespace {

struct Reach {
    std::size_t notes = 0;
    std::string_view with;
};

Reach reach_of(const Chart& chart) {
    const std::vector<Panel>& panels = chart.lanes.panels;
    if (chart.lanes.thumbs) {
        return {2, "two thumbs"};
    }
    if (panels.empty() || std::ranges::find(panels, Panel::key) != panels.end()) {
        return {10, "ten fingers"};
    }
    // The corner panels of a pump pad lie close enough to its centre for one foot to press two.
    return {std::ranges::find(panels, Panel::centre) == panels.end() ? 4U : 6U, "hands and feet"};
}

} // namespace

void check_too_many_notes(Inspection& inspection) {
    const Reach reach = reach_of(inspection.chart());
    ActiveNotes active;
    for_each_note_to_hit(inspection.chart(), [&](const Note& note) {
        const std::span<const Note> others = active.at(note);
        // Notes on top of each other take one hand, and have rules of their own.
        if (std::ranges::any_of(others, [&](const Note& other) {
                const bool stays_put = inspection.chart().details_of(other).path.empty();
                return other.lane == note.lane && (stays_put || note.time - other.time <= same_time);
            })) {
            return;
        }
        if (others.size() == reach.notes) {
            inspection.warn(note.source, "more than {} notes are hit or held at {:.3f} s, too many for {}",
                            reach.notes, to_seconds(note.time), reach.with);
        }
        active.add(note);
    });
}

} // namespace tutti::charts::lint
