#pragma once

#include "game/play/judging/column_judge.h"
#include "game/play/judging/referee.h"
#include "game/play/judging/surface_judge.h"

#include <variant>

namespace tutti::play {

/// Puts inputs and deadlines in one order, and has each judged at its own time.
///
/// At one instant the inputs come first, which makes every window inclusive; then notes reach the line,
/// then late notes are missed, then holds are checked.
class Judge {
public:
    Judge(const charts::Chart& chart, const PlayOptions& options, const Rules& rules, Gameplay& gameplay);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    /// An input from the past is judged as if it came now.
    void feed(const Input& input);
    /// Passes every deadline before `time`.
    void advance_to(SongTime time);
    /// Passes deadlines until every note is judged.
    void finish();

    SongTime time() const { return court_.now; }
    bool finished() const;
    SongTime completed_at() const { return completed_at_; }
    bool has_mines() const { return court_.waiting.has_mines(); }
    /// Adds to a snapshot that `Gameplay` has started.
    void describe(Snapshot& snapshot) const;

private:
    using Style = std::variant<ColumnJudge, SurfaceJudge, RefereedJudge>;

    static Style style_for(Court& court);
    SongTime next_deadline() const;
    void pass(SongTime deadline);
    bool holds_nothing() const;
    void notice_completion();

    Court court_;
    Style style_;
    SongTime completed_at_ = never;
};

} // namespace tutti::play
