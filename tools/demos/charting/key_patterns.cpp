#include "tools/demos/charting/key_patterns.h"

#include "tools/demos/synth/modules.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace tutti::demos {
namespace {

/// A sound that asks for a finger.
struct Strike {
    /// Where across the keys it would lie, from 0 to 1. Drums go wherever there is room.
    std::optional<double> place;
    double hold = 0;
};

/// By beat, and there the most telling first.
using Strikes = std::map<double, std::vector<Strike>>;

void add_runs(Strikes& strikes, const Song& song, double first_beat) {
    const std::vector<Note>& notes = song.notes(Seat::arpeggio);
    for (const Note& note : notes) {
        int low = note.pitch;
        int high = note.pitch;
        for (const Note& other : notes) {
            if (std::floor(other.beat / beats_per_bar) == std::floor(note.beat / beats_per_bar)) {
                low = std::min(low, other.pitch);
                high = std::max(high, other.pitch);
            }
        }
        if (note.beat >= first_beat && !strikes.contains(note.beat)) {
            strikes[note.beat].push_back(
                {(note.pitch - low) / std::max(1.0, static_cast<double>(high - low))});
        }
    }
}

Strikes strikes_of(const Song& song, int keys, Level level) {
    const bool is_easy = level == Level::easy;
    Strikes strikes;
    for (const Cue& cue : is_easy ? band_cues(song, level) : melody_cues(song, Seat::lead, Level::hard)) {
        std::vector<Strike>& row = strikes[cue.beat];
        // Off the beat, a tune's sixteenths are for those who can stream.
        if (level == Level::medium && !falls_on(cue.beat, 2 * sixteenth) && cue.form != Form::chorus) {
            continue;
        }
        row.push_back({cue.drum ? std::nullopt : std::optional(cue.height), cue.hold});
        if (cue.accent && (is_easy || keys > 4)) {
            row.push_back({1 - cue.height, is_easy ? 0 : cue.hold});
        }
    }
    const double first_beat = strikes.begin()->first;
    if (level == Level::hard) {
        add_runs(strikes, song, first_beat);
    }
    for (const Seat drum : {Seat::snare, Seat::kick, Seat::crash, Seat::tom}) {
        for (const Note& note : song.notes(drum)) {
            const bool is_ghost = note.velocity < 0.5;
            if (!is_easy && !is_ghost && note.beat >= first_beat &&
                (level == Level::hard || falls_on(note.beat, 2 * sixteenth))) {
                strikes[note.beat].emplace_back();
            }
        }
    }
    return strikes;
}

/// Gives each strike to the finger that it suits best.
class Keyboardist {
public:
    Keyboardist(int keys, Level level)
        : fingers_(static_cast<std::size_t>(keys)),
          rest_(level == Level::hard ? 2 * sixteenth : 3 * sixteenth),
          most_down_((level == Level::hard ? 3 : 2) + (keys > 4 && level != Level::easy ? 1 : 0)) {}

    void play(double beat, const std::vector<Strike>& strikes) {
        // Between the eighths a stream is single notes.
        const std::size_t most = falls_on(beat, 2 * sixteenth) ? strikes.size() : 1;
        const auto is_down = [&](const Finger& finger) { return finger.lifted >= beat; };
        for (std::size_t index = 0; index < std::min(most, strikes.size()); ++index) {
            const bool is_downbeat = falls_on(beat, beats_per_bar);
            if (index > 0 && std::ranges::count_if(fingers_, is_down) >=
                                 most_down_ - (is_downbeat || most_down_ == 2 ? 0 : 1)) {
                return;
            }
            if (const std::optional<int> lane = best_lane(beat, strikes[index])) {
                Finger& finger = fingers_[static_cast<std::size_t>(*lane)];
                finger.lifted = beat + strikes[index].hold;
                finger.tiredness += 1;
                notes.push_back({beat, strikes[index].hold, *lane});
            }
        }
    }

    std::vector<KeyNote> notes;

private:
    struct Finger {
        double lifted = -beats_per_bar;
        /// Strikes, of which old ones count less.
        double tiredness = 0;
    };

    std::optional<int> best_lane(double beat, const Strike& strike) {
        std::optional<int> best;
        double least = 0;
        for (std::size_t lane = 0; lane < fingers_.size(); ++lane) {
            Finger& finger = fingers_[lane];
            finger.tiredness *= 0.88;
            const double rested = beat - finger.lifted;
            const double place = static_cast<double>(lane) / static_cast<double>(fingers_.size() - 1);
            const double cost = 2 * std::abs(place - strike.place.value_or(place)) + 0.6 * finger.tiredness +
                                0.3 / std::max(rested, rest_) + 0.35 * whim_.unit();
            if (rested >= rest_ && (!best || cost < least)) {
                best = static_cast<int>(lane);
                least = cost;
            }
        }
        return best;
    }

    std::vector<Finger> fingers_;
    /// The fewest beats from a finger's lifting to its next strike.
    double rest_;
    int most_down_;
    Noise whim_;
};

} // namespace

std::vector<KeyNote> key_pattern(const Song& song, int keys, Level level) {
    Keyboardist player(keys, level);
    for (const auto& [beat, strikes] : strikes_of(song, keys, level)) {
        player.play(beat, strikes);
    }
    return player.notes;
}

} // namespace tutti::demos
