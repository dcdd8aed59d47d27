#pragma once

#include "game/games/mania/keys.h"
#include "game/playfields/columns/note_skin.h"

#include <vector>

namespace tutti::games::mania {

/// How far its keys and receptors reach past the line, on a screen 720 high.
inline constexpr float key_depth = 56;

/// Tutti's own look: luminous bars, circles or arrows on a dark stage. A player's skin draws with it whatever
/// it has no picture for.
class DrawnSkin : public columns::NoteSkin {
public:
    /// The keys must outlive it.
    explicit DrawnSkin(const Keys& keys);

    Style style() const override;
    void draw_ground(const columns::Field& field) override;
    void draw_receptor(const columns::Field& field, const columns::Receptor& receptor) override;
    void draw_hold(const columns::Field& field, const VisibleNote& hold,
                   std::span<const Vec2> points) override;
    void draw_node(const columns::Field& field, const VisibleNote& hold, const charts::Node& node,
                   const Spot& spot) override;
    void draw_head(const columns::Field& field, const VisibleNote& note) override;
    void draw_hits(const columns::Field& field) override;
    Colour lane_colour(float lane) const override { return keys_.colour(lane); }
    void draw_emblem(Canvas& canvas, float lane, const Spot& spot, Paint paint) const override;

protected:
    const Keys& keys() const { return keys_; }

    /// The light up a column whose key is down.
    virtual void draw_beam(const columns::Field& field, const columns::Receptor& receptor) const;
    virtual void draw_key(const columns::Field& field, const columns::Receptor& receptor) const;
    /// `age` is in real seconds since the hit.
    virtual void draw_hit_light(const columns::Field& field, const columns::Receptor& receptor,
                                float age) const;
    virtual void draw_hold_light(const columns::Field& field, const columns::Receptor& receptor,
                                 float age) const;

    /// Whether the points of a hold lie in one column.
    static bool is_straight(std::span<const Vec2> points);
    /// Whether the node is the end of a hold that is let go of in its own column.
    static bool is_plain_end(const VisibleNote& hold, const charts::Node& node);

private:
    /// A `depth` above 1 gives a richer shade of it.
    Colour colour_of_note(const columns::Field& field, const VisibleNote& note, float depth = 1) const;
    void draw_floor(const columns::Field& field, const columns::Track& track, const Rect& floor) const;
    void draw_slide(const columns::Field& field, std::span<const Vec2> points, float width,
                    const Paint& paint);

    const Keys& keys_;
    /// As last drawn, for the emblems.
    Form form_ = Form::bar;
    std::vector<RibbonPoint> cuts_;
    /// The player's columns, which are far cheaper to copy than to paint.
    engine::Layer floor_;
};

} // namespace tutti::games::mania
