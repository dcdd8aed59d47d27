#include "charts/lint/checks.h"

namespace tutti::charts::lint {

void check_past_end(Inspection& inspection) {
    // The length that an audio file's headers give is not exact.
    constexpr SongTime slack = std::chrono::milliseconds(100);
    const Chart& chart = inspection.chart();
    const std::optional<SongTime> music_end = inspection.music().end;
    const bool stops_first = chart.stop && (!music_end || *chart.stop <= *music_end + slack);
    const std::optional<SongTime> end = stops_first ? chart.stop : music_end;
    // Keysounds go on without the music.
    if (!end || (!stops_first && !chart.keysounds.empty())) {
        return;
    }
    const SongTime latest = stops_first ? *end : *end + slack;
    if (chart.notes->summary().last <= latest) {
        return;
    }
    for_each_note_to_hit(chart, [&](const Note& note) {
        if (note.end() > latest) {
            inspection.warn(note.source, "the note {} at {:.3f} s, but {} at {:.3f} s",
                            note.hold ? "ends" : "comes", to_seconds(note.end()),
                            stops_first ? "the chart stops" : "the music ends", to_seconds(*end));
        }
    });
}

} // namespace tutti::charts::lint
