#pragma once

#include "game/playfields/idol/idol_playfield.h"

namespace tutti::playfields {

/// An idol playfield with round notes on a `Fan`.
class FanPlayfield : public IdolPlayfield {
public:
    Spot spot(Vec2 size, const Look& /*look*/, int /*side*/, float lane, float approach) const final {
        return fan(size).spot(lane, approach);
    }

    play::TouchPoint touch_point(Vec2 size, const Look& /*look*/, Vec2 pixel) const final {
        return fan(size).touch_point(pixel);
    }

protected:
    static constexpr float usual_shade = 0.3F;

    using IdolPlayfield::IdolPlayfield;

    virtual Fan fan(Vec2 size) const = 0;
    /// A beam from each lit lane's target toward the centre.
    void draw_lane_lights(Canvas& canvas, const Frame& frame, Colour colour) const;

private:
    virtual void draw_whole_note(Canvas& canvas, const NoteArt& art) const = 0;

    Cut cut(Vec2 size, float lane, float approach, float width) const final {
        return fan(size).cut(lane, approach, width);
    }
    /// Under all the lanes, and a little past their ends.
    void draw_underlay(Canvas& canvas, const Frame& frame) const final;
    void draw_note(Canvas& canvas, const NoteArt& art, float room) const final;
};

} // namespace tutti::playfields
