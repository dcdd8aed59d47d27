#pragma once

#include "game/playfields/idol/geometry.h"
#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::playfields {

/// What the three playfields do alike: the order of drawing, ribbons, dimming, bursts and key labels.
/// Each supplies its geometry, its lanes and its notes.
class IdolPlayfield : public Playfield {
public:
    Viewport viewport(Vec2 size, const Look& look) const final;
    void draw_scenery(Canvas& canvas, const Frame& frame) final;
    std::optional<std::uint64_t> keep_ground_with_picture(const Frame& frame) final;
    void draw_still_ground(Canvas& canvas, const Frame& frame) final;
    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) final;
    void draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) final;

protected:
    struct Manner {
        Scenery scenery;
        /// As `SpeedRange::usual`.
        double usual_speed = 1;
        /// As in `Viewport`.
        float behind = 0;
        float grain = 0;
        /// In note widths.
        float ribbon_width = 1;
        /// As `Burst::squash`.
        float burst_squash = 1;
        /// Where in its lane a key's name is shown.
        float key_hint_approach = 0;
        /// The underlay's usual opacity where the performers stand.
        float underlay_over_cast = 0;
    };

    IdolPlayfield(const charts::Chart& chart, const Manner& manner);

    /// Whether the lanes are being drawn over their own dark stage, and not over a picture or video.
    bool is_on_own_stage() const { return has_scenery_; }
    const charts::Chart& chart() const { return *chart_; }
    /// The lanes that are drawn: from the first, up to but not including the end.
    std::size_t first_lane() const { return static_cast<std::size_t>(chart_->lanes.hidden_at_edges); }
    std::size_t end_lane() const { return static_cast<std::size_t>(chart_->lanes.count) - first_lane(); }

private:
    /// How long a note is on the screen at a speed setting.
    virtual double approach_seconds(double setting) const = 0;
    /// Across a lane, `width` notes wide.
    virtual Cut cut(Vec2 size, float lane, float approach, float width) const = 0;
    /// Of a note that is not a mine, a finale, a roll or a routine player's.
    virtual Colour usual_colour(const NoteSprite& sprite) const = 0;
    /// A soft shade, too vague to need moving with the lanes. It is kept with whatever is behind it.
    virtual void draw_underlay(Canvas& /*canvas*/, const Frame& /*frame*/) const {}
    /// What is the same in every frame. Unless events move it, it is kept with the underlay.
    virtual void draw_still_lanes(Canvas& canvas, const Frame& frame) = 0;
    /// The rest of the lanes and the line, with their lights.
    virtual void draw_lanes(Canvas& canvas, const Frame& frame) = 0;
    /// Joins a sprite to its partner.
    virtual void draw_link(Canvas& /*canvas*/, const Frame& /*frame*/, const NoteSprite& /*sprite*/) const {}
    /// `room` is the distance in pixels to the note before it, which covers the rest.
    virtual void draw_note(Canvas& canvas, const NoteArt& art, float room) const = 0;

    void draw_kept_ground(Canvas& canvas, const Frame& frame);
    Colour note_colour(const NoteSprite& sprite, const Look& look) const;
    void draw_ribbon(Canvas& canvas, const Frame& frame, const VisibleNotes& notes, const VisibleNote& hold);
    void draw_sprite(Canvas& canvas, const Frame& frame, const NoteSprite& sprite) const;
    void draw_shimmers(Canvas& canvas, const Frame& frame, std::span<const NoteSprite> sprites) const;
    void draw_bursts(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) const;
    void draw_key_hints(Canvas& canvas, const Frame& frame) const;

    const charts::Chart* chart_;
    Manner manner_;
    /// No event moves the lanes against what is behind them.
    bool lanes_stand_still_;
    /// These two are of the frame that is being drawn.
    bool has_scenery_ = false;
    bool ground_is_kept_ = false;
    engine::Layer still_scenery_;
    std::vector<Performer> performers_;
    NoteSprites sprites_;
    std::vector<RibbonPoint> ribbon_;
};

} // namespace tutti::playfields
