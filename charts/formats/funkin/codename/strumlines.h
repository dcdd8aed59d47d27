#pragma once

#include "charts/formats/funkin/codename/codename_events.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/json/document.h"

namespace tutti::charts::funkin::codename {

/// Reads a chart's strumlines as they stream past. The names of the note types may come last, so until
/// `place_notes` a note's `details` hold its type's number.
class Strumlines {
public:
    explicit Strumlines(const Source& source) : source_(&source), fields_(source), notes_(source) {}

    /// Reads the whole file.
    std::optional<json::Document> parse();

    /// The side of each, in the order of the file.
    std::vector<CharacterIndex> sides() const;
    /// Named by their suffix.
    std::vector<Voice> voices() const;
    void fill_cast(Cast& cast) const;
    /// Gives the chart its key count and its notes.
    void place_notes(Chart& chart, const json::Value& type_names, const AltSinging& alt_singing);

private:
    struct Line {
        /// The index past its last note.
        std::size_t notes_end = 0;
        SourceOffset source = 0;
        CharacterIndex side = 0;
        Role role = Role::extra;
        int keys = 0;
        bool is_visible = true;
        std::vector<std::string> characters;
        std::string vocals_suffix;
    };

    bool add_note(const json::Value& note);
    bool add_line(const json::Value& line);
    CharacterIndex next_side(int type) const;

    const Source* source_;
    Fields fields_;
    NoteList notes_;
    std::vector<Line> lines_;
};

} // namespace tutti::charts::funkin::codename
