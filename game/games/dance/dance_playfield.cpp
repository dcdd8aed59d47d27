#include "game/games/dance/dance_playfield.h"

#include "engine/graphics/canvas.h"
#include "game/games/dance/club.h"
#include "game/games/dance/hold_art.h"
#include "game/games/dance/note_art.h"
#include "game/games/dance/receptors.h"
#include "game/games/dance/runway.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"
#include "game/playfields/touch_zones.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace dance {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Vec2;

/// The default speed scrolls the main tempo about as fast as this one at 1x: a second from edge to line.
constexpr double comfortable_bpm = 420;
/// In arrow heights. Of notes closer than this in one lane, one is drawn.
constexpr float closest_notes = 1.0F / 7;
/// In pitches. A note this close behind another shows only its trailing half.
constexpr float covering_gap = 0.3F;

Colour rim_of(const VisibleNote& visible) {
    if (visible.note.fake) {
        return theme::ink_faint;
    }
    const bool special =
        visible.note.skill || visible.note.kind == charts::NoteKind::ensemble || visible.details->star;
    return special ? theme::gold : theme::ink;
}

class DancePlayfield final : public Playfield {
public:
    explicit DancePlayfield(const charts::Chart& chart)
        : chart_(chart), pad_(chart),
          main_bpm_(chart.tempo.main_bpm(chart.notes->summary().first, chart.notes->summary().last)),
          usual_speed_(dance_speeds(chart).usual) {}

    Viewport viewport(Vec2 size, const Look& look) const override {
        const Layout layout = layout_for(size, look);
        const float arrows = std::abs(layout.track(0).travel) / layout.arrow_height();
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{usual_speed_});
        const double units_per_beat = speed.constant ? 60 : chart_.scroll.units_per_second * 60 / main_bpm_;
        return {.reach = arrows * units_per_beat / speed.value * look.rate,
                .by_time = speed.constant,
                .behind = layout.behind(),
                .grain = closest_notes / arrows};
    }

    Spot spot(Vec2 size, const Look& look, int side, float lane, float approach) const override {
        return layout_for(size, look).track(side).spot(lane, approach);
    }

    play::TouchPoint touch_point(Vec2 size, const Look& look, Vec2 pixel) const override {
        return TouchZones(chart_.lanes, size).touch_point(pixel, spot(size, look, 0, 0, 0).centre.y);
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override { return layout_for(size, look).hud(); }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        draw_club(canvas, frame, still_scenery_);
    }

    void draw_touch_zones(Canvas& canvas, const Frame& frame) const override {
        const TouchZones zones(chart_.lanes, frame.size);
        for (int lane = zones.first_lane(); lane < zones.end_lane(); ++lane) {
            const Face& face = pad_.face(static_cast<float>(lane));
            const Colour colour = face.colour.value_or(theme::cyan);
            zones.draw(canvas, frame, lane, colour);
            draw_face(canvas, face, zones.emblem_spot(lane), zones.emblem_paint(frame, lane, colour));
        }
    }

    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        const Layout layout = layout_for(frame.size, frame.look);
        for (int side = 0; side < layout.track_count(); ++side) {
            draw_runway(canvas, frame, pad_, layout.track(side));
            draw_bar_lines(canvas, frame, chart_, layout.track(side), notes);
        }
    }

    void draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        const Layout layout = layout_for(frame.size, frame.look);
        const auto receptors = [&](int side) {
            return Receptors{frame, chart_, pad_, layout.track(side), side};
        };
        for (int side = 0; side < layout.track_count(); ++side) {
            receptors(side).draw(canvas);
        }
        const std::span<const VisibleNote> all = notes.all();
        for (const VisibleNote& visible : all) {
            if (visible.note.hold) {
                draw_hold(canvas, frame, layout.track(visible.note.side), notes, visible);
            }
        }
        std::for_each(all.rbegin(), all.rend(), [&](const VisibleNote& visible) {
            if (visible.head_on_screen) {
                draw_note(canvas, frame, layout.track(visible.note.side), notes, visible);
            }
        });
        for (int side = 0; side < layout.track_count(); ++side) {
            receptors(side).draw_answers(canvas);
        }
    }

private:
    Layout layout_for(Vec2 size, const Look& look) const { return {size, look, chart_.lanes, pad_}; }

    Colour colour_of(const Look& look, const VisibleNotes& notes, const VisibleNote& visible) const {
        return worn(in_palette(pad_.colour_of(visible.note, notes.seen(visible.note.lane)), look), visible);
    }

    void draw_hold(Canvas& canvas, const Frame& frame, const Track& track, const VisibleNotes& notes,
                   const VisibleNote& hold) {
        const auto faded = canvas.opacity(hold.opacity);
        const Colour colour = colour_of(frame.look, notes, hold);
        holds_.draw(canvas, frame, track, notes, hold, colour);

        const std::vector<charts::Node>& path = hold.details->path;
        for (std::size_t index = hold.nodes_passed; index < path.size(); ++index) {
            const charts::Node& node = path[index];
            const bool is_plain_end = index + 1 == path.size() && node.lane == hold.note.lane;
            const Spot spot = track.spot(notes.seen(node.lane), notes.approach_of(hold, node));
            if (node.kind == charts::NodeKind::flick) {
                draw_flick_mark(canvas, spot, notes.seen(node.direction));
            } else if (node.kind == charts::NodeKind::knot && !is_plain_end) {
                draw_knot(canvas, spot, colour);
            }
        }
    }

    void draw_note(Canvas& canvas, const Frame& frame, const Track& track, const VisibleNotes& notes,
                   const VisibleNote& visible) const {
        const Spot spot = track.spot(visible.lane, visible.approach);
        const float gap = visible.gap * std::abs(track.travel);
        const bool covered = gap < covering_gap * track.pitch && visible.opacity == 1;
        const float hidden_until = covered ? 0.05F * track.pitch - gap : -track.pitch;
        const float showing = track.pitch - hidden_until;
        const auto clipped = canvas.clip(
            engine::Rect::around(spot.centre + Vec2(0, (hidden_until + showing / 2) * track.upstream()),
                                 {2 * track.pitch, showing}));
        const auto faded = canvas.opacity(visible.opacity);

        if (visible.note.kind == charts::NoteKind::mine) {
            draw_mine(canvas, spot, visible.details->lethal ? theme::violet : theme::coral, frame.beat);
            return;
        }
        draw_head(canvas, pad_.face(visible.lane),
                  {.spot = spot,
                   .colour = colour_of(frame.look, notes, visible),
                   .rim = worn(rim_of(visible), visible),
                   .hollow = visible.note.kind == charts::NoteKind::lift,
                   .plain = covered || visible.note.fake,
                   .shine = beat_pulse(frame.beat)});
        if (visible.note.kind == charts::NoteKind::flick) {
            draw_flick_mark(canvas, spot, notes.seen(visible.details->direction));
        }
    }

    const charts::Chart& chart_;
    Pad pad_;
    double main_bpm_;
    double usual_speed_;
    HoldArt holds_;
    engine::Layer still_scenery_;
};

} // namespace
} // namespace dance

SpeedRange dance_speeds(const charts::Chart& chart) {
    SpeedRange range;
    const charts::NoteSummary& notes = chart.notes->summary();
    const double ideal = dance::comfortable_bpm / chart.tempo.main_bpm(notes.first, notes.last);
    range.usual =
        ideal < range.lowest ? ideal : std::min(std::round(ideal / range.step) * range.step, range.highest);
    range.lowest = std::min(range.lowest, range.usual);
    return range;
}

std::unique_ptr<Playfield> make_dance_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                                const Playfield* /*before*/) {
    return std::make_unique<dance::DancePlayfield>(chart);
}

} // namespace tutti::playfields
