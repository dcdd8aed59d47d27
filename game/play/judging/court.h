#pragma once

#include "game/play/gameplay/gameplay.h"
#include "game/play/lanes/contacts.h"
#include "game/play/lanes/waiting_notes.h"

namespace tutti::play {

/// What the parts of the judge share: the rules, the notes and hands before them, and where verdicts go.
struct Court {
    const charts::Chart& chart;
    const Rules& rules;
    Gameplay& gameplay;
    LaneMap lanes;
    Contacts contacts;
    WaitingNotes waiting;
    /// The time of the input or deadline being judged.
    SongTime now = never;

    /// Leaves a note that can no longer be played on screen.
    void bury(charts::NoteIndex index, const charts::Note& note, SongTime held_until = never) {
        gameplay.feedback().linger({.index = index, .note = note, .held_until = held_until},
                                   lanes.home_of(note), now);
    }
};

} // namespace tutti::play
