#include "game/playfields/columns/column_playfield.h"

#include "game/playfields/effects/key_cap.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/note_cues.h"
#include "game/ui/theme.h"

namespace tutti::playfields::columns {
namespace {

void draw_whole_hold(const Field& field, NoteSkin& skin, const VisibleNote& hold) {
    // More than any screen holds, so a straight hold has just its two ends.
    constexpr float sample_step = 2;
    const auto faded = field.canvas.opacity(hold.opacity);
    const Track& track = field.track_of(hold);
    for_each_run(field.notes.ribbon(hold, sample_step), [&](std::span<const RibbonSample> run) {
        std::array<Vec2, max_ribbon_samples> points;
        std::ranges::transform(run, points.begin(), [&](const RibbonSample& sample) {
            return track.spot(sample.lane, sample.approach).centre;
        });
        if (run.size() >= 2) {
            skin.draw_hold(field, hold, std::span(points).first(run.size()));
        }
    });
    for_each_judged_node(
        field.notes, hold, hold.details->path, [&](const charts::Node& node, float approach) {
            skin.draw_node(field, hold, node, track.spot(field.notes.seen(node.lane), approach));
        });
}

void draw_holds(const Field& field, NoteSkin& skin, bool earlier_on_top) {
    const std::span<const VisibleNote> all = field.notes.all();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const VisibleNote& note = all[earlier_on_top ? all.size() - 1 - index : index];
        if (note.note.hold && field.layout.shows(note.note.side)) {
            draw_whole_hold(field, skin, note);
        }
    }
}

void draw_key_hints(const Field& field, const NoteSkin::Style& style) {
    const Track& player = field.layout.track(0);
    const float label =
        style.label_pitches * player.pitch + style.label_pixels * theme::scale_of(field.frame.size);
    field.for_each_receptor([&](const Receptor& receptor) {
        if (&receptor.track == &player) {
            draw_key_hint(field.canvas, field.frame, receptor.lane,
                          receptor.spot.centre + Vec2(0, label * player.upstream()),
                          receptor.spot.size * 0.92F);
        }
    });
}

} // namespace

Spot ColumnPlayfield::spot(Vec2 size, const Look& look, int side, float lane, float approach) const {
    return layout(size, look).track(static_cast<std::size_t>(side)).spot(lane, approach);
}

play::TouchPoint ColumnPlayfield::touch_point(Vec2 size, const Look& look, Vec2 pixel) const {
    // A finger on the screen's very edge is still in the outer zone.
    constexpr float margin = 0.01F;
    const float width = size.x / lanes_shown(chart_.lanes);
    const float zones = std::clamp(pixel.x / width, margin, size.x / width - margin);
    return {.lane = static_cast<float>(chart_.lanes.hidden_at_edges) + zones - 0.5F,
            .height = (layout(size, look).track(0).origin.y - pixel.y) / width};
}

/// Each is a faint wash that rises from the bottom edge, and lights while its lane is down.
void ColumnPlayfield::draw_touch_zones(Canvas& canvas, const Frame& frame) const {
    const float scale = theme::scale_of(frame.size);
    const float width = frame.size.x / lanes_shown(chart_.lanes);
    const float emblem_size = std::min(64 * scale, width * 0.6F);
    const int first = chart_.lanes.hidden_at_edges;
    const Rect zones = touch_zones(frame.size);
    for (int lane = first; lane < chart_.lanes.count - first; ++lane) {
        const Rect area{zones.x + width * static_cast<float>(lane - first), zones.y, width, zones.height};
        const Colour colour = skin_->lane_colour(static_cast<float>(lane));
        const float light = lane_light_level(frame, frame.play.lanes[0].at(lane));
        const float top = 0.4F * (1 - light);
        const Colour wash = colour.faded(0.12F + 0.3F * light);
        draw_lane_light(canvas, frame, {area.at(0, 1), area.at(1, 1), wash},
                        {area.at(0, top), area.at(1, top), wash.with_alpha(0)});
        canvas.box(Rect::around(area.at(0.5F, 1), {width - 12 * scale, 12 * scale}), 6 * scale,
                   {.fill = colour.lighter(0.6F * light)});
        if (lane > first) {
            canvas.fill(Rect::around(area.at(0, 0.5F), {std::ceil(scale), area.height}), theme::ink.faded(0),
                        theme::ink.faded(0.4F));
        }
        skin_->draw_emblem(
            canvas, static_cast<float>(lane), {area.at(0.5F, 0.64F), emblem_size},
            {.outline = {colour.lighter(0.5F).faded(0.4F + 0.6F * light), emblem_size * 0.04F}});
    }
}

void ColumnPlayfield::draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) {
    skin_->draw_ground({canvas, frame, notes, chart_, layout(frame.size, frame.look)});
}

void ColumnPlayfield::draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) {
    using Part = NoteSkin::Part;
    const Field field{canvas, frame, notes, chart_, layout(frame.size, frame.look)};
    const NoteSkin::Style style = skin_->style();
    draw_key_hints(field, style);
    for (const Part part : style.order) {
        switch (part) {
        case Part::receptors:
            field.for_each_receptor([&](const Receptor& receptor) { skin_->draw_receptor(field, receptor); });
            break;
        case Part::holds: draw_holds(field, *skin_, style.earlier_hold_on_top); break;
        case Part::heads:
            skin_->draw_under_heads(field);
            field.for_each_head([&](const VisibleNote& note) { skin_->draw_head(field, note); });
            break;
        case Part::hits: skin_->draw_hits(field); break;
        }
    }
}

} // namespace tutti::playfields::columns
