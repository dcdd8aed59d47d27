#pragma once

#include "charts/note.h"
#include "game/play/input.h"

namespace tutti::play {

/// A place or a movement on the screen, in lane widths, with y up.
struct ScreenVector {
    float x = 0;
    float y = 0;

    ScreenVector operator-(ScreenVector other) const { return {x - other.x, y - other.y}; }
    /// How far it goes in a direction; for `any`, its length.
    float along(charts::Direction direction) const;
};

/// Finds where a touch is on the screen, since a flick's directions are the screen's.
class ScreenShape {
public:
    /// `spread` is `TouchShape::spread`.
    ScreenShape(float spread, int lanes);

    ScreenVector place(TouchPoint point) const;

private:
    float middle_lane_;
    /// The angle from one lane to the next on an arc, in radians; 0 for straight lanes.
    float lane_angle_;
};

/// A finger's latest quick movement in one direction.
class Stroke {
public:
    void begin(TouchPoint point, ScreenVector place, SongTime time);
    /// Starts afresh from where the finger was if it has turned back, or the stroke is older than `longest`.
    void extend(TouchPoint point, ScreenVector place, SongTime time, SongTime longest);
    /// One stroke flicks one note.
    void spend(SongTime time);

    bool is_spent() const { return spent_; }
    TouchPoint origin() const { return origin_; }
    ScreenVector travel() const { return tip_place_ - origin_place_; }

private:
    TouchPoint origin_;
    TouchPoint tip_;
    ScreenVector origin_place_;
    ScreenVector tip_place_;
    SongTime began_{};
    bool spent_ = false;
};

} // namespace tutti::play
