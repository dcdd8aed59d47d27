#include "tools/demos/charting/cues.h"

#include <set>

namespace tutti::demos {
namespace {

/// The player gets this long to hear the tempo.
constexpr double lead_in_seconds = 2.5;
constexpr double eighth = 2 * sixteenth;
constexpr double shortest_held_note = 1.5;

std::vector<Note> notes_in(const Song& song, Seat seat, const Section& section) {
    const double first_beat =
        std::max(section.start, 2 * std::ceil(lead_in_seconds / song.beat_seconds() / 2));
    std::vector<Note> notes;
    std::copy_if(song.notes(seat).begin(), song.notes(seat).end(), std::back_inserter(notes),
                 [&](const Note& note) { return first_beat <= note.beat && note.beat < section.end; });
    return notes;
}

/// Easy keeps the beats and the long syncopations. Medium adds eighths, but never more than three in a row.
bool suits(Level level, const Note& note, const std::vector<Cue>& earlier) {
    const auto clear_of = [&](std::size_t back, double beats) {
        return earlier.size() < back || note.beat - earlier[earlier.size() - back].beat >= beats;
    };
    const bool strong = falls_on(note.beat, note.length >= 1 ? eighth : 1);
    switch (level) {
    case Level::easy: return strong && clear_of(1, 1);
    case Level::medium: return strong || (falls_on(note.beat, eighth) && clear_of(2, 1.5));
    default: return true;
    }
}

bool is_accent(const Song& song, Level level, double beat, Form form) {
    const std::vector<Note>& crashes = song.notes(Seat::crash);
    const bool crash =
        std::any_of(crashes.begin(), crashes.end(), [&](const Note& note) { return note.beat == beat; });
    switch (level) {
    case Level::easy: return crash && form == Form::chorus;
    case Level::medium: return crash || form == Form::stabs;
    default: return crash || form == Form::stabs || (form != Form::verse && falls_on(beat, beats_per_bar));
    }
}

void add_drum_cue(std::vector<Cue>& cues, double beat, Form form, Level level) {
    const double room = level == Level::hard ? eighth : 1;
    bool under_hold = false;
    for (const Cue& cue : cues) {
        const double end = cue.beat + cue.hold;
        if (level == Level::hard && cue.beat + room <= beat && beat + room <= end) {
            under_hold = true;
        } else if (cue.beat - room < beat && beat < end + room) {
            return;
        }
    }
    cues.push_back({.beat = beat, .form = form, .drum = true, .under_hold = under_hold});
}

void put_in_order(std::vector<Cue>& cues) {
    std::sort(cues.begin(), cues.end(), [](const Cue& a, const Cue& b) { return a.beat < b.beat; });
    for (std::size_t i = 1; i < cues.size(); ++i) {
        cues[i].since_last = cues[i - 1].until_next = cues[i].beat - cues[i - 1].beat;
        cues[i].opens_section = cues[i].form != cues[i - 1].form;
    }
}

} // namespace

std::vector<Cue> melody_cues(const Song& song, Seat singer, Level level) {
    std::vector<Cue> cues;
    for (const Section& section : song.sections()) {
        const std::vector<Note> notes = notes_in(song, singer, section);
        std::set<int> pitches;
        for (const Note& note : notes) {
            pitches.insert(note.pitch);
        }
        for (const Note& note : notes) {
            if (suits(level, note, cues)) {
                const auto rank = static_cast<int>(std::distance(pitches.begin(), pitches.find(note.pitch)));
                cues.push_back({.beat = note.beat,
                                .hold = note.length >= shortest_held_note ? note.length - eighth : 0,
                                .form = section.form,
                                .rank = rank,
                                .height = rank / std::max(1.0, static_cast<double>(pitches.size() - 1)),
                                .accent = is_accent(song, level, note.beat, section.form)});
            }
        }
    }
    put_in_order(cues);
    return cues;
}

std::vector<Cue> band_cues(const Song& song, Level level) {
    std::vector<Cue> cues = melody_cues(song, Seat::lead, level);
    for (const Section& section : song.sections()) {
        if (section.form == Form::bridge) {
            continue; // A bridge is a breather.
        }
        for (const Seat drum : {Seat::snare, Seat::kick, Seat::tom}) {
            const double division = drum == Seat::tom && level == Level::hard ? eighth : 1;
            for (const Note& note : notes_in(song, drum, section)) {
                if (falls_on(note.beat, division)) {
                    add_drum_cue(cues, note.beat, section.form, level);
                }
            }
        }
    }
    put_in_order(cues);
    return cues;
}

} // namespace tutti::demos
