#pragma once

#include "charts/formats/events/written_event.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/json/document.h"

namespace tutti::charts::funkin {

/// A bar of the editor. It says whose notes are whose, but a note's time is its own.
struct Section {
    /// The index past its last note.
    std::size_t notes_end = 0;
    double beats = 4;
    std::optional<double> bpm;
    SourceOffset source = 0;
    /// The player's turn.
    bool must_hit = false;
    bool alt_animation = false;
    bool dancer_sings = false;
};

/// Reads the sections of a legacy chart as they stream past. What a note's number means depends on fields
/// that may come last, so until `place_notes` its lane holds that number.
class SectionReader {
public:
    /// `file` is the source's index in `Chart::files`.
    SectionReader(const Source& source, std::uint32_t file)
        : source_(&source), file_(file), fields_(source), notes_(source) {}

    /// Reads the whole file.
    std::optional<json::Document> parse();

    /// Gives the chart its key count and its notes.
    void place_notes(Chart& chart, const json::Value& song, SongTime shift);

    /// Until `place_notes`.
    std::span<const Note> numbered_notes() { return notes_.notes(); }
    const std::vector<Section>& sections() const { return sections_; }
    /// Those written among the notes, and those of the `events` list.
    std::vector<WrittenEvent>& events() { return events_; }

private:
    bool add_entry(const json::Value& entry);
    bool add_section(const json::Value& section);
    bool add_event_group(const json::Value& group);
    bool add_event(SongTime time, const json::Value& fields, std::size_t first);

    const Source* source_;
    std::uint32_t file_;
    Fields fields_;
    NoteList notes_;
    int highest_number_ = 0;
    std::vector<Section> sections_;
    std::vector<WrittenEvent> events_;
};

} // namespace tutti::charts::funkin
