#pragma once

#include "game/play/rules/windows.h"

#include <functional>
#include <limits>
#include <memory>

namespace tutti::play {

struct Court;
class Referee;

/// Where a finger must be to touch a note. Distances are in lane widths.
struct HitBox {
    static constexpr float unbounded = std::numeric_limits<float>::infinity();
    /// Absorbs the rounding of floats, so that edges are inclusive.
    static constexpr float slack = 1e-4F;

    /// To either side of the note.
    float across = 0;
    /// From the line toward where notes come from.
    float along = unbounded;
    /// An ellipse around the target, not a box that is open below the line.
    bool elliptic = false;

    bool contains(float sideways, float height) const {
        if (!elliptic) {
            return sideways <= across + slack && height <= along + slack;
        }
        const float x = sideways / across;
        const float y = height / along;
        return x * x + y * y <= 1 + slack;
    }
};

struct FlickRules {
    /// For a key, a touch, or a stroke of at least `bold_distance`.
    Windows windows;
    /// For a shorter stroke. Empty where a flick is timed at the touch, and the stroke only confirms it.
    Windows stroke_windows;
    /// In lane widths.
    float any_way_distance = 0;
    /// For each lane that the flick covers.
    float directional_distance = 0;
    float bold_distance = 0;

    float distance_for(charts::Direction direction, int width) const {
        return direction == charts::Direction::any ? any_way_distance
                                                   : directional_distance * static_cast<float>(width);
    }
};

/// The windows of the nodes of one style of hold.
struct NodeWindows {
    /// For a finger that is on a knot at or after its time.
    Windows knot;
    /// For a finger that is lifted on a knot.
    Windows knot_lifted;
    /// For the release that ends the hold. Empty where the end is a knot like any other.
    Windows release;
    Windows flick;
    /// For the press or release that stands for a flick on a keyboard.
    Windows flick_by_key;
};

/// What a node asks of the player.
enum class Ask : std::uint8_t { nothing, hold, release, flick };

/// Holds that follow a path of nodes.
struct SlideRules {
    NodeWindows straight;
    NodeWindows sliding;
    /// Lifting the finger early misses the next node.
    bool lifting_misses = false;
    /// A hold is one note: it needs its head, is scored at its end, has no judged nodes between, and may be
    /// released anywhere.
    bool single_note = false;

    Ask ask_of(const charts::Path& path, std::size_t node) const {
        const bool is_end = node + 1 == path.size();
        if (!is_end && (single_note || path[node].kind == charts::NodeKind::turn)) {
            return Ask::nothing;
        }
        if (path[node].kind == charts::NodeKind::flick) {
            return Ask::flick;
        }
        return is_end && !straight.release.empty() ? Ask::release : Ask::hold;
    }
};

/// The rules of a game made for a touch screen, where a finger reaches the notes near it.
struct SurfaceRules {
    HitBox box;
    /// Empty where there are no swings.
    Windows swing;
    FlickRules flick;
    SlideRules slide;
};

/// Holds that stay in their column.
struct SustainRules {
    /// How long a released hold lives on.
    SongTime hold_drain{};
    /// How long a roll lives after each press.
    SongTime roll_drain{};
    /// From when on a hold may run out and still count as held.
    std::function<SongTime(const charts::Note&)> safe_from = &charts::Note::end;
    Verdict dropped = Verdict::let_go;
    /// A hold starts without its head, can be caught at any time, and is scored at the chart's checkpoints.
    bool checkpoints = false;
    /// Of such a hold that starts with its lane up.
    double starting_life = 0;
};

/// How one game judges, in song time. What a judgement is worth is up to its `Scoring`.
struct Rules {
    Rate rate;
    Windows tap;
    /// A note that is later than this is missed.
    SongTime miss_after{};
    Windows mine;
    /// A press or release goes to its lane's nearest note, be it a mine or a lift. Otherwise a press goes to
    /// the earliest note in reach, and to a mine only if there is none.
    bool nearest_note = false;
    /// A mine also goes off if its lane is down as it crosses the line.
    bool mines_under_foot = false;
    /// A side's notes of one time are scored as one, if the chart agrees.
    bool rows = false;
    /// Notes of one column that lie less than this after its first are one note, as long as the longest.
    SongTime repeats_within{};
    SustainRules sustain;
    /// Without these, lanes are columns: a finger is a key for the lane that it is in.
    std::optional<SurfaceRules> surface;
    /// Judges the columns in the game's own way. A hold then ends with a release that is timed, and a mine
    /// goes off if its lane is down at any time in `mine`.
    std::function<std::unique_ptr<Referee>(Court&)> make_referee;

    /// Whether a hold goes on when its head is not hit.
    bool holds_outlive_heads() const { return surface ? !surface->slide.single_note : sustain.checkpoints; }
};

} // namespace tutti::play
