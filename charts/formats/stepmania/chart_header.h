#pragma once

#include "charts/formats/stepmania/simfile.h"
#include "charts/song.h"

namespace tutti::charts::stepmania {

/// What the tags of an `.sm` or an `.ssc` say of the song.
Song read_song_header(const Simfile& file);

inline bool is_notes_tag(const Tag& tag) {
    return tag.name == "notes" || tag.name == "notes2";
}

/// The rows at the start of what is left of a `#NOTES`.
std::string_view rows_in(std::string_view fields);
/// Cuts up `#NOTES:type:description:difficulty:meter:radar:rows`. Nothing, after a warning, if it is short.
std::optional<ChartText> chart_of_fields(const Simfile& file, const Tag& notes);

/// A chart with all that its own tags say of it, and no notes or timing yet. Nothing if it cannot be played.
std::optional<Chart> read_chart_header(const Simfile& file, const ChartText& text);

/// Hides the outer lanes of a doubles chart that is marked as a half-double and keeps off them.
void narrow_half_double(Chart& chart);

/// Whether a steps type has a part for each player.
inline bool is_routine(std::string_view style) {
    return style.ends_with("-routine");
}

} // namespace tutti::charts::stepmania
