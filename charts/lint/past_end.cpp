#include "charts/lint/checks.h"

#include <algorithm>

namespace tutti::charts::lint {
namespace {

bool has_music_of_keysounds(const Chart& chart) {
    const auto is_music = [](const NoteSound& sound) { return sound.is_music && sound.keysound >= 0; };
    return !chart.sound_cues.empty() || std::ranges::any_of(chart.details, [&](const NoteDetails& details) {
        return std::ranges::any_of(details.sounds, is_music);
    });
}

} // namespace

void check_past_end(Inspection& inspection) {
    // The length that an audio file's headers give is not exact.
    constexpr SongTime slack = std::chrono::milliseconds(100);
    const Chart& chart = inspection.chart();
    const std::optional<SongTime> music_end = inspection.music().end;
    const bool stops_first = chart.stop && (!music_end || *chart.stop <= *music_end + slack);
    const std::optional<SongTime> end = stops_first ? chart.stop : music_end;
    // Keysounds go on without the music.
    if (!end || (!stops_first && has_music_of_keysounds(chart))) {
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
