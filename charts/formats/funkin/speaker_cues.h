#pragma once

#include "charts/formats/events/written_event.h"

/// One song of the base game has a second chart, which tells the dancer when to shoot. It is no difficulty.
namespace tutti::charts::funkin {

inline constexpr std::string_view speaker_chart = "picospeaker";

bool takes_speaker_cues(const Cast& cast);

/// Adds an unnamed event for each of that chart's notes, which lie in the chart's file number `file`.
void add_speaker_cues(Chart& chart, std::span<const Note> cues, SongTime shift, std::uint32_t file,
                      EventLog& log);

} // namespace tutti::charts::funkin
