#pragma once

#include "charts/chart.h"
#include "charts/formats/source.h"

#include <tuple>

namespace tutti::charts::funkin {

/// What sets a note apart from the plain one, as the file says it.
struct NoteType {
    std::string_view name;
    /// Counts only if the name implies none.
    Gesture gesture = Gesture::sing;
    int animation = 0;
};

/// A JSON chart's notes on their way in, in the order of the file. Notes of one type share their details.
class NoteList {
public:
    explicit NoteList(const Source& source) : source_(&source) {}

    /// Makes room for all that the file could hold, so that a huge list is never copied to grow.
    void reserve_for_whole_file();

    /// A length above 0 makes a hold. Returns false, after an error, past a limit.
    bool add(Note note, const NoteType& type);
    /// For a file that names its types after its notes.
    void set_type(Note& note, const NoteType& type);
    /// Gives the note a gesture, unless its type has one.
    void imply_gesture(Note& note, Gesture gesture);

    std::vector<Note>& notes() { return notes_; }
    /// Moves every note later by `shift`, and hands them over. Those that lie outside the chart's lanes are
    /// dropped with a warning.
    void move_into(Chart& chart, SongTime shift);

private:
    std::uint32_t details_for(const NoteType& type);

    const Source* source_;
    std::vector<Note> notes_;
    std::vector<NoteDetails> details_{1};
    std::map<std::tuple<std::string, Gesture, int>, std::uint32_t> details_by_type_;
};

/// Whether a note of this type is one to avoid.
bool is_mine_type(std::string_view name);

/// One warning for all the types that only a mod's scripts give a meaning.
void warn_of_scripted_types(std::span<const Chart> charts, const Source& source);

} // namespace tutti::charts::funkin
