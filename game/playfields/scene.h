#pragma once

#include "charts/song.h"
#include "engine/graphics/still_parts.h"
#include "game/play/events/event_track.h"
#include "game/play/rules/rule_set.h"
#include "game/playfields/backgrounds/backgrounds.h"
#include "game/playfields/hud/hud.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// The moment of a play that a scene is asked to draw.
struct Moment {
    SongTime now{};
    const play::Snapshot& play;
    const Look& look;
    /// Through the song, from 0 to 1.
    float progress = 0;
    /// As `Frame::key_hint`.
    float key_hint = 0;
    /// Wait for pictures and video to be decoded: right for a file, wrong for a window.
    bool exact = false;
    /// As `Frame::least_hud_scale`.
    float least_hud_scale = 0;
};

/// The whole picture of a play: scenery, playfield, the chart's effects, and the HUD.
///
/// Making one needs no OpenGL context. Once it has drawn, it must be destroyed on the thread that drew.
class Scene {
public:
    /// `before` is a scene that this one replaces on the same canvas. The pictures that they share are not
    /// decoded again, so a reload is quick and nothing blinks.
    Scene(std::shared_ptr<const charts::Song> song, std::size_t chart, const play::RuleSet& rules,
          MakePlayfield make_playfield, const Scene* before = nullptr);

    void draw(Canvas& canvas, const Moment& moment);
    /// As of the last `draw`, and only for the thread that draws.
    const VisibleNotes& visible_notes() const { return notes_; }
    /// Where the field of view, zoom and shake of that `draw` put a spot of the playfield.
    Spot moved(const Spot& spot) const;

    // For any thread.
    const charts::Chart& chart() const { return chart_; }
    const Playfield& playfield() const { return *playfield_; }
    const play::EventTrack& events() const { return events_; }
    /// What is wrong with the chart's own pictures, for the user. It grows as they come to be shown.
    std::vector<std::string> warnings() const;

private:
    void draw_stage(Canvas& canvas, const Frame& frame, const Frame& performance);
    void draw_cover_edge(Canvas& canvas, const Frame& frame) const;
    void draw_backdrop(Canvas& canvas, const Frame& frame);

    std::shared_ptr<const charts::Song> song_;
    const charts::Chart& chart_;
    play::EventTrack events_;
    std::unique_ptr<Playfield> playfield_;
    Backgrounds backgrounds_;
    VisibleNotes notes_;
    Hud hud_;
    engine::StillParts hud_parts_;
    engine::Transform field_motion_;
    /// The snapshot as reduced motion leaves it.
    play::Snapshot calmed_;
};

} // namespace tutti::playfields
