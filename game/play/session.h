#pragma once

#include "game/play/input.h"
#include "game/play/play_options.h"
#include "game/play/result.h"

#include <functional>
#include <memory>

namespace tutti::charts {
struct Chart;
}

namespace tutti::play {

/// One play of a chart: inputs go in, judgements come out.
///
/// An input is judged at its own time, after every deadline before it, so the result is a function of the
/// chart, the options and the inputs alone, however time is cut into steps.
class Session {
public:
    /// The chart must outlive the session.
    Session(const charts::Chart& chart, const PlayOptions& options);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Hears judgements as they are made, for sounds. In a dense chart it hears only a sample: at most one
    /// a millisecond for each lane and verdict.
    void listen(std::function<void(const Judgement&)> listener);

    /// Judges an input. Its time must be no earlier than `time()`.
    void feed(const Input& input);
    /// Passes every deadline before `time`. An input at `time` itself may still follow.
    void advance_to(SongTime time);
    /// Plays to the end with no further input.
    void finish();

    SongTime time() const;
    /// Whether every note has been judged.
    bool finished() const;
    /// As `Snapshot::completed_at`.
    SongTime completed_at() const;
    const Tally& tally() const;
    void write_snapshot(Snapshot& snapshot) const;
    Result result() const;

private:
    struct Systems;
    std::unique_ptr<Systems> systems_;
};

} // namespace tutti::play
