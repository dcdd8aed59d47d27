#include "charts/formats/stepmania/writer/typed_measures.h"

#include "charts/beat_grid.h"
#include "charts/formats/stepmania/beat_notation.h"
#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/note_builder.h"
#include "charts/formats/stepmania/writer/fitted_timing.h"
#include "charts/formats/stepmania/writer/note_sheet.h"
#include "charts/formats/writing/conversion.h"

#include <algorithm>

namespace tutti::charts::stepmania {

std::string write_measures(const Chart& chart, std::span<const TypedNote> notes) {
    const BeatNotation* notation = notation_of(chart);
    if (notation == nullptr || notes.empty()) {
        return {};
    }
    const Timeline timeline(notation->tags(), chart.pack_shift);
    if (notes.front().time < timeline.time_at(0) - written_rounding) {
        throw ConvertError("a simfile has no notes before beat 0");
    }
    const bool has_parts = is_routine(chart.style);
    Chart whole = chart;
    std::vector<Note> all = typed_notes(notes, whole);
    const SongTime end = std::ranges::max(all, {}, &Note::end).end();
    std::vector<Note> old;
    std::ranges::copy_if(chart.notes->in_memory(), std::back_inserter(old),
                         [&](const Note& note) { return !has_parts || note.side == notes.front().side; });
    std::ranges::copy_if(old, std::back_inserter(all), [&](const Note& note) {
        // The new notes take the place of those that they touch.
        const auto replaces = [&](const TypedNote& typed) {
            return static_cast<float>(typed.lane) == note.lane &&
                   note.time >= typed.time - written_rounding &&
                   note.time <= typed.time + typed.length + written_rounding;
        };
        return std::ranges::none_of(notes, replaces);
    });
    std::ranges::stable_sort(all, {}, &Note::time);
    Losses ignored;
    const auto sheet_of = [&](const std::vector<Note>& its_notes) {
        NoteSheet sheet(whole, timeline, !has_parts && chart.lanes.sides > 1, ignored);
        for (const Note& note : its_notes) {
            sheet.add(note);
        }
        for (const SoundCue& cue : chart.sound_cues) {
            sheet.add(cue);
        }
        return sheet;
    };
    const NoteSheet before = sheet_of(old);
    const NoteSheet after = sheet_of(all);
    Row first = nearest_row(timeline, notes.front().time) / rows_per_measure;
    Row last = nearest_row(timeline, end) / rows_per_measure;
    // A hold that is cut short or replaced changes measures beyond the take's own.
    for (const Row measure : after.measures_unlike(before)) {
        first = std::min(first, measure);
        last = std::max(last, measure);
    }
    return after.measures(first, last);
}

} // namespace tutti::charts::stepmania
