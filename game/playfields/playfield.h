#pragma once

#include "game/play/input.h"
#include "game/playfields/look.h"
#include "game/playfields/notes/visible_notes.h"

#include <cstdint>
#include <optional>

namespace tutti::charts {
struct Song;
}
namespace tutti::play {
struct EventState;
}

namespace tutti::playfields {

struct HudFrame;

/// One moment to draw. A picture is a function of this alone, so seeking and export need no code of their
/// own.
struct Frame {
    SongTime now{};
    /// The screen, in pixels.
    Vec2 size{};
    const play::Snapshot& play;
    const play::EventState& events;
    const Look& look;
    double beat = 0;
    /// The opacity of the key labels on the lanes: 1 at the start of a play, then fading to 0.
    float key_hint = 0;
    /// Where tools leave the picture too little room, the HUD shrinks no further than this, and gives up its
    /// panels instead.
    float least_hud_scale = 0;

    /// Real seconds since a moment, for effects. Never negative.
    float age_of(SongTime moment) const {
        return static_cast<float>(std::max(to_seconds(now - moment), 0.0) / look.rate);
    }
};

/// A place on the screen, in pixels, and the width of a note there.
struct Spot {
    Vec2 centre{};
    float size = 0;
};

/// How many lanes of a side are drawn, and at least one.
inline float lanes_shown(const charts::Lanes& lanes) {
    return static_cast<float>(std::max(lanes.count - 2 * lanes.hidden_at_edges, 1));
}

/// Where the shared parts of the interface go on a playfield, in pixels. None lies where notes have yet to be
/// hit, unless the player or their skin asks for it.
struct HudLayout {
    /// The countdown shows here too.
    Vec2 judgement{};
    Vec2 combo{};
    Vec2 hit_error_bar{};
    /// Of the judgement and the combo: below 1 where they have little room.
    float callout_size = 1;
    /// Of their lettering, as `Transform::slant`.
    float callout_slant = 0;
    /// Panels stack in the bottom corners, because the playfield needs the top ones.
    bool panels_at_bottom = false;
};

/// The speed setting when the player has none, and its range and step for a menu.
struct SpeedRange {
    double usual = 1;
    double lowest = 0.25;
    double highest = 10;
    double step = 0.25;
};

/// One game's geometry and drawing. Any playfield takes any chart, with the chart's own lane count.
///
/// The const functions are pure geometry, safe on any thread. The rest belong to the drawing thread, which
/// also destroys the playfield once it has drawn.
class Playfield {
public:
    virtual ~Playfield() = default;

    /// Which stretch of the chart the screen holds.
    virtual Viewport viewport(Vec2 size, const Look& look) const = 0;
    /// Where a note is drawn. `lane` is as the player sees it; `approach` is 0 at the line.
    virtual Spot spot(Vec2 size, const Look& look, int side, float lane, float approach) const = 0;
    /// A pixel in playfield space. Neither zoom nor shake moves it.
    virtual play::TouchPoint touch_point(Vec2 size, const Look& look, Vec2 pixel) const = 0;
    virtual HudLayout hud_layout(Vec2 size, const Look& look) const = 0;

    /// Whether the stage has characters and a camera, which then takes the field of view for itself.
    virtual bool has_camera() const { return false; }
    /// The scenery, which fills the screen. Left out under a chart's own background or a key colour.
    virtual void draw_scenery(Canvas& canvas, const Frame& frame) = 0;
    /// Where a chart's picture fills the screen, the still part of the ground may be kept in that picture's
    /// layer, and cost nothing until either changes. One that does so in this frame returns a key that
    /// changes with that part.
    virtual std::optional<std::uint64_t> keep_ground_with_picture(const Frame& /*frame*/) {
        return std::nullopt;
    }
    virtual void draw_still_ground(Canvas& /*canvas*/, const Frame& /*frame*/) {}
    /// What stands in front of the scenery or the background. Left out under a key colour.
    virtual void draw_performers(Canvas& /*canvas*/, const Frame& /*frame*/) {}
    /// For `Look::touch_zones`. Like `touch_point`, they stand still.
    virtual void draw_touch_zones(Canvas& /*canvas*/, const Frame& /*frame*/) const {}
    /// What the notes run on. The whole HUD goes over it, and under the notes.
    virtual void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) = 0;
    /// Notes and hit effects.
    virtual void draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) = 0;

    /// Score, life and the song's name, in the game's manner; plain panels unless it has one. Left out unless
    /// the HUD is full.
    virtual void draw_hud(HudFrame& hud);
    /// Around a place in the HUD's units.
    virtual void draw_judgement(const HudFrame& hud, Vec2 centre);
    virtual void draw_combo(const HudFrame& hud, Vec2 centre);
    /// Below 1 while the interface gives way to a show.
    virtual float hud_opacity(const Frame& /*frame*/) const { return 1; }

    /// What went wrong with a chart's own art, for the user. For any thread. It may grow as the playfield
    /// draws.
    virtual std::vector<std::string> warnings() const { return {}; }
};

/// Needs no OpenGL context. The song and the chart must outlive the playfield, which shares what art it can
/// with `before`.
using MakePlayfield = std::unique_ptr<Playfield> (*)(const charts::Song& song, const charts::Chart& chart,
                                                     const Playfield* before);

} // namespace tutti::playfields
