#pragma once

#include "charts/formats/writing/conversion.h"

namespace tutti::charts::funkin {

std::vector<Loss> write_view(const Song& song, const Chart& chart, Output& output);
std::vector<Loss> write_enigma(const Song& song, const Chart& chart, Output& output);
std::vector<Loss> write_legacy(const Song& song, const Chart& chart, Output& output);

// Each gives entries of a list, one to a line and with a comma after it.
std::string write_enigma_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_legacy_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_vslice_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_codename_notes(const Chart& chart, std::span<const TypedNote> notes);

// What those writers share.

/// In a JSON chart's unit.
double speed_of(const Chart& chart);
/// How much later than the chart's times those in its file are, where an offset moves beat 0.
SongTime file_offset(const TempoMap& tempo);

struct TempoChange {
    SongTime time{};
    actions::SetTempo tempo;
};

/// All but the first tempo, as events.
std::vector<TempoChange> tempo_changes(const TempoMap& tempo);

/// The names of the copies; empty where there is none.
struct StemNames {
    std::string music;
    std::string player;
    std::string opponent;
};

/// Copies the audio as `Inst` and `Voices`, as a mod has it.
StemNames copy_stems(Conversion& conversion);

} // namespace tutti::charts::funkin
