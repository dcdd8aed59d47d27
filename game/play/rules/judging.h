#pragma once

#include "charts/chart.h"
#include "game/play/gameplay/scoreboard.h"
#include "game/play/play_options.h"
#include "game/play/rules/rules.h"

namespace tutti::play {

/// What one game makes of judgements: points, combo, life and accuracy.
class Scoring {
public:
    virtual ~Scoring() = default;

    /// Sets the board up for the start of a play.
    virtual void start(Scoreboard& board) = 0;
    /// Hears every judgement of a human's note, `scored` or not.
    virtual void score(const Judgement& judgement, Scoreboard& board) = 0;
    virtual void opponent_hit(Scoreboard& /*board*/) {}
    /// A press that found no note.
    virtual void stray_press(Scoreboard& /*board*/) {}
};

/// All that tells one rule set from another. The chart that it was made for must outlive it.
struct Judging {
    Rules rules;
    std::unique_ptr<Scoring> scoring;
};

Judging judging_for(const charts::Chart& chart, const PlayOptions& options);

/// A figure for each verdict, in the order of `Verdict`.
struct ByVerdict {
    std::array<int, verdict_count> values{};

    constexpr int operator[](Verdict verdict) const { return values[static_cast<std::size_t>(verdict)]; }
};

} // namespace tutti::play
