#pragma once

#include "game/games/mania/rules/whole_windows.h"
#include "game/play/rules/judging.h"

/// What osu!'s two clients agree on.
namespace tutti::games::mania {

/// From 0 to 10.
double overall_difficulty(const charts::Chart& chart);

/// All but the best window follow the overall difficulty alike in both.
WholeWindows osu_windows(const charts::Chart& chart, double perfect_ms, play::Rate rate, play::RuleMods mods);

/// Keeps the counts, combo, accuracy and life, and leaves the score to each client.
class OsuScoring : public play::Scoring {
public:
    void start(play::Scoreboard& board) final;
    void score(const play::Judgement& judgement, play::Scoreboard& board) final;

protected:
    /// A hold's head and its tail each cost `hold_miss_share` of a tap's miss.
    OsuScoring(const charts::Chart& chart, int perfect_accuracy, double hold_miss_share);

    /// The whole score after one more verdict, which the tally already has.
    virtual double score_after(play::Verdict verdict, const play::Tally& tally) = 0;

    int accuracy_of(play::Verdict verdict) const { return accuracy_[verdict]; }

private:
    play::ByVerdict accuracy_;
    /// In millionths of the bar.
    play::ByVerdict life_;
    double hold_miss_share_;
};

} // namespace tutti::games::mania
