#pragma once

#include "charts/chart.h"
#include "game/playfields/playfield.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

/// The kit for playfields with upright lanes.
namespace tutti::playfields::columns {

/// One of lanes that differ in width or spacing. In pitches.
struct Column {
    /// From the middle of its track.
    float middle = 0;
    float width = 1;
};

/// One side's lanes on the screen, in pixels.
struct Track {
    /// The middle of the row of receptors.
    Vec2 origin{};
    /// From one lane to the next, which is also the width of a note.
    float pitch = 0;
    /// From the receptors down to where notes appear; negative when they fall.
    float travel = 0;
    /// Of the lanes that are drawn, in pitches.
    float breadth = 0;
    float middle_lane = 0;
    /// As `Measures::columns`.
    std::span<const Column> columns;

    Spot spot(float lane, float approach) const;
    float width() const { return pitch * breadth; }
    /// 1 if notes come from below, else -1.
    float upstream() const { return travel > 0 ? 1 : -1; }
};

/// What a game says of its lanes, in pixels. Insets count from the receptors' edge of the screen.
struct Measures {
    /// Of the player's lanes.
    float pitch = 0;
    float inset = 0;
    float opponents_inset = inset;
    /// How far a note reaches along its lane from its centre: it appears and leaves this far off the screen.
    float overhang = 0;
    /// The receptors are at the bottom.
    bool falling = false;
    /// Later sides are not drawn.
    int most_tracks = charts::limits::sides;
    /// One for each lane, or none if they are all a pitch wide and touch. They must outlive the layout.
    std::span<const Column> columns;
};

/// The one of `count` lanes that is nearest to a fractional one.
inline std::size_t nearest_lane(float lane, std::size_t count) {
    return lane > 0 ? static_cast<std::size_t>(std::min(std::round(lane), static_cast<float>(count - 1))) : 0;
}

/// Where the tracks lie on a screen: the player's in the middle, and those of sides that play themselves
/// smaller, in the margins.
class Layout {
public:
    Layout(const charts::Lanes& lanes, Vec2 screen, const Measures& measures);

    /// By side, for a game to move. Sides that share lanes have one track.
    std::span<Track> tracks() { return std::span(tracks_).first(count_); }
    std::span<const Track> tracks() const { return std::span(tracks_).first(count_); }
    bool shows(std::size_t side) const { return shared_ || side < count_; }
    /// The last one for a side that is not shown.
    const Track& track(std::size_t side) const { return tracks_[std::min(side, count_ - 1)]; }
    /// The lowest approach at which a note still shows.
    float behind() const { return behind_; }

private:
    std::array<Track, charts::limits::sides> tracks_{};
    std::size_t count_;
    bool shared_;
    float behind_ = 0;
};

} // namespace tutti::playfields::columns
