#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/writers.h"

#include <fmt/format.h>

namespace tutti::charts::idol {
namespace {

/// The two formats differ in the number of a hold's effect. Neither has flicks.
std::string sif_note_lines(std::span<const TypedNote> notes, int hold_effect) {
    std::string text;
    for (const TypedNote& note : notes) {
        const bool is_hold = note.length > SongTime::zero();
        text += fmt::format("{{\"timing_sec\": {:.3f}, \"notes_attribute\": 1, \"notes_level\": 1, "
                            "\"effect\": {}, \"effect_value\": {:.3f}, \"position\": {}}},\n",
                            to_seconds(note.time), is_hold ? hold_effect : 1,
                            is_hold ? to_seconds(note.length) : 2, sif_lanes - note.lane);
    }
    return text;
}

} // namespace

std::string write_sif_notes(const Chart& /*chart*/, std::span<const TypedNote> notes) {
    return sif_note_lines(notes, 3);
}

std::string write_siftrain_notes(const Chart& /*chart*/, std::span<const TypedNote> notes) {
    return sif_note_lines(notes, 4);
}

} // namespace tutti::charts::idol
