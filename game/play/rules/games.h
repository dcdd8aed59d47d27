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

/// All that tells one game from another. The chart that it was made for must outlive it.
struct Game {
    Rules rules;
    std::unique_ptr<Scoring> scoring;
};

Game game_for(const charts::Chart& chart, const PlayOptions& options);

Game bandori_game(const charts::Chart& chart, Rate rate);
Game sif_game(const charts::Chart& chart, Rate rate);
Game ensemble_game(const charts::Chart& chart, Rate rate);
Game psych_game(const charts::Chart& chart, Rate rate);
Game vslice_game(const charts::Chart& chart, Rate rate);
Game funkin_view_game(const charts::Chart& chart, Rate rate);
Game stepmania_game(const charts::Chart& chart, Rate rate);
Game itg_game(const charts::Chart& chart, Rate rate);
Game pump_game(const charts::Chart& chart, Rate rate);

/// A figure for each verdict, in the order of `Verdict`.
struct ByVerdict {
    std::array<int, verdict_count> values{};

    constexpr int operator[](Verdict verdict) const { return values[static_cast<std::size_t>(verdict)]; }
};

} // namespace tutti::play
