#pragma once

#include "charts/formats/events/written_event.h"
#include "charts/formats/source.h"

/// Funkin' View's `events.txt`, which Tutti plays beside a chart of any format.
namespace tutti::charts {

/// One of the seven tags, with its value and options as separate words.
Meaning translate_tagged_event(const WrittenEvent& event);

/// The `duration` among a tag's words, if that is in beats.
std::optional<double> duration_in_beats(std::span<const std::string_view> words);

/// The `pos TIME TAG ...` lines of a file.
std::vector<WrittenEvent> read_tagged_events(const Source& source);

/// `3/4`; throws `BadEventValue`.
actions::SetSignature parse_signature(std::string_view text);

} // namespace tutti::charts
