#pragma once

#include "game/playfields/columns/note_skin.h"

#include <memory>

namespace tutti::playfields::columns {

/// Where the touch zones are shown: clear of the play's buttons, though a finger counts above them too.
inline Rect touch_zones(Vec2 screen) {
    return Rect::between({0, screen.y / 3}, screen);
}

/// A playfield of upright lanes. A game adds a layout, a skin, its speed, its HUD's places and its scenery.
///
/// Such lanes are too narrow for thumbs, so each is played in a zone: the zones share the screen's whole
/// width, top to bottom, wherever the lanes are drawn.
class ColumnPlayfield : public Playfield {
public:
    Spot spot(Vec2 size, const Look& look, int side, float lane, float approach) const final;
    play::TouchPoint touch_point(Vec2 size, const Look& look, Vec2 pixel) const final;
    void draw_touch_zones(Canvas& canvas, const Frame& frame) const final;
    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override;
    void draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) final;

protected:
    /// The chart must outlive it. The game's constructor gives it a skin.
    explicit ColumnPlayfield(const charts::Chart& chart) : chart_(chart) {}
    void wear(std::unique_ptr<NoteSkin> skin) { skin_ = std::move(skin); }

    const charts::Chart& chart() const { return chart_; }
    virtual Layout layout(Vec2 size, const Look& look) const = 0;

private:
    const charts::Chart& chart_;
    std::unique_ptr<NoteSkin> skin_;
};

} // namespace tutti::playfields::columns
