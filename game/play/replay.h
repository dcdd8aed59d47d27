#pragma once

#include "game/play/arrangement.h"
#include "game/play/input.h"
#include "game/play/play_options.h"
#include "game/play/result.h"

#include <span>
#include <string>
#include <vector>

namespace tutti::charts {
class Source;
}

namespace tutti::play {

class Session;

/// What a replay's header may name.
struct Repertoire {
    std::vector<const RuleSet*> rule_sets;
    std::vector<Field> playfields;
};

/// A recorded play; docs/replays.md describes the file. What the header leaves out, flags and defaults give.
struct Replay {
    /// Index into `Song::charts`.
    std::optional<std::size_t> chart;
    /// `charts::hash_of` the chart that was played, or empty.
    std::string hash;
    std::optional<RuleVersion> rules;
    std::optional<Field> playfield;
    std::optional<double> rate;
    std::optional<SongTime> from;
    std::optional<SongTime> to;
    bool mirror = false;
    Arrangement arrangement;
    bool no_fail = false;
    /// Such a replay has no inputs.
    bool autoplay = false;
    /// In time order.
    std::vector<Input> inputs;

    bool operator==(const Replay&) const = default;
};

/// A replay with no inputs yet, whose header holds the options.
Replay replay_for(const PlayOptions& options);

/// Reports every mistake, and returns nothing if there was one.
std::optional<Replay> read_replay(const charts::Source& source, const Repertoire& known);

/// The text of a replay file.
std::string write_replay(const Replay& replay);

/// Those that the player went on from.
std::uint64_t pauses_in(const Replay& replay);
/// Whether it was played on this chart before that had a `pack_shift`.
bool predates_shift(const Replay& replay, const charts::Chart& chart);
/// Such a replay moves with the notes, and so keeps its result.
Replay fitted_to(Replay replay, const charts::Chart& chart);
bool is_of_other_chart(const Replay& replay, const charts::Chart& chart);
/// The result, with what only the record of its play can tell.
Result marked(Result result, const Replay& replay, const charts::Chart& chart);

/// The input as a replay file gives it back. Live play feeds and records this, so that the two agree.
Input as_recorded(Input input);

/// Feeds recorded inputs to a session as time passes. To seek, make a new session and a new player.
class ReplayPlayer {
public:
    /// The inputs must outlive the player.
    explicit ReplayPlayer(std::span<const Input> inputs) : unfed_(inputs) {}

    /// Feeds every input up to and including `time`, and advances the session to it.
    void play_until(Session& session, SongTime time);
    /// Feeds all that is left, and finishes the session.
    void play_to_end(Session& session);

private:
    void feed_until(Session& session, SongTime time);

    std::span<const Input> unfed_;
};

} // namespace tutti::play
