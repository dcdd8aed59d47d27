#pragma once

#include "game/play/gameplay/feedback.h"
#include "game/play/gameplay/statistics.h"
#include "game/play/rules/judging.h"

namespace tutti::play {

/// Takes what the judge decides, and keeps the score, the statistics and what is shown of it.
class Gameplay {
public:
    Gameplay(const charts::Chart& chart, const PlayOptions& options, Scoring& scoring);

    /// A judgement of a human's note. `lane` is the home lane of where it happened.
    void record(const Judgement& judgement, int lane);
    /// A note of a side that plays itself has reached the line.
    void record_opponent(charts::NoteIndex index, const charts::Note& note);
    /// A press that found no note.
    void record_stray_press(SongTime time);

    Feedback& feedback() { return feedback_; }
    const Tally& tally() const { return board_.tally(); }
    void describe(Snapshot& snapshot) const;
    Result result() const;

private:
    void show_holds_across(SongTime from);

    const charts::Chart& chart_;
    PlayOptions options_;
    LaneMap lanes_;
    Scoring& scoring_;
    Scoreboard board_;
    Statistics statistics_;
    Feedback feedback_;
};

} // namespace tutti::play
