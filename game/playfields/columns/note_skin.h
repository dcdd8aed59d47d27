#pragma once

#include "game/playfields/columns/field.h"

namespace tutti::playfields::columns {

/// The look of upright lanes. `ColumnPlayfield` finds what is to be drawn, and where, and calls these.
class NoteSkin {
public:
    enum class Part : std::uint8_t { receptors, holds, heads, hits };
    struct Style {
        /// From the bottom up.
        std::array<Part, 4> order{Part::receptors, Part::holds, Part::heads, Part::hits};
        /// Where two cross. Otherwise the later one is on top.
        bool earlier_hold_on_top = false;
        /// A lane's key label stands upstream of its receptor by the sum of these: in pitches, and in pixels
        /// of a 720-high screen.
        float label_pitches = 0.5F;
        float label_pixels = 26;
    };

    virtual ~NoteSkin() = default;

    virtual Style style() const { return {}; }

    /// What the notes run on; ground.h has parts for it.
    virtual void draw_ground(const Field& field) = 0;
    virtual void draw_receptor(const Field& field, const Receptor& receptor) = 0;
    /// An unbroken stretch of a hold, through two or more points from the head's end.
    virtual void draw_hold(const Field& field, const VisibleNote& hold, std::span<const Vec2> points) = 0;
    /// A judged point on the path of a slide.
    virtual void draw_node(const Field& field, const VisibleNote& hold, const charts::Node& node,
                           const Spot& spot) = 0;
    /// Goes under all the heads.
    virtual void draw_under_heads(const Field& /*field*/) {}
    virtual void draw_head(const Field& field, const VisibleNote& note) = 0;
    /// What answers the player: flashes, bursts and the shimmer of holds.
    virtual void draw_hits(const Field& field) = 0;

    /// These two mark a lane's touch zone: its colour, and the bare shape of its notes.
    virtual Colour lane_colour(float lane) const = 0;
    virtual void draw_emblem(Canvas& canvas, float lane, const Spot& spot, Paint paint) const = 0;
};

} // namespace tutti::playfields::columns
