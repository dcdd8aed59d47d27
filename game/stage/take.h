#pragma once

#include "game/play/session.h"
#include "game/stage/play_setup.h"

#include <bitset>

namespace tutti::stage {

/// One attempt at a chart: its session, whatever feeds it, and the record of what did.
class Take {
public:
    explicit Take(PlaySetup setup);

    /// Judges and records a player's input. While paused it is only remembered.
    void input(play::Input input);
    /// Does nothing for a time that has been passed.
    void advance_to(SongTime time);
    /// Inputs count again once time is past this point. Holds go on if the player has them again by then.
    void pause();

    /// Plays out what is left with no input. Abandoned autoplay, which may have millions of notes to go,
    /// just stops.
    Outcome conclude(Outcome::Ending ending);

    /// A person has played the last note, and let go of every key.
    bool is_over() const;

    const PlaySetup& setup() const { return setup_; }
    play::Session& session() { return session_; }
    const play::Session& session() const { return session_; }

private:
    /// The keys and fingers that are down.
    struct Hands {
        std::bitset<charts::limits::lanes> keys;
        std::array<std::optional<play::TouchPoint>, play::max_fingers> fingers{};

        bool operator==(const Hands&) const = default;
        void apply(const play::Input& input);
    };

    void judge(play::Input input);
    void end_pause();

    PlaySetup setup_;
    play::Session session_;
    std::optional<play::ReplayPlayer> player_;
    std::vector<play::Input> recorded_;
    /// They differ only while paused.
    Hands real_hands_;
    Hands judged_hands_;
    bool paused_ = false;
};

} // namespace tutti::stage
