#include "game/games/mania/skins/drawn_skin.h"

#include "game/play/events/event_state.h"
#include "game/playfields/columns/ground.h"
#include "game/playfields/columns/marks.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"

#include <algorithm>
#include <cmath>

namespace tutti::games::mania {
namespace {

using columns::Field;
using columns::Receptor;

/// The part of a column from one distance upstream of a spot to another, in pixels.
Rect along(const Spot& spot, float upstream, float width, float from, float to) {
    return Rect::around(spot.centre + Vec2(0, (from + to) / 2 * upstream), {width, std::abs(to - from)});
}

/// A gradient from `foot` at the line's end to `tip` at the far one.
Paint shaded(const columns::Track& track, Colour foot, Colour tip) {
    return track.upstream() < 0 ? Paint{.fill = tip, .fill_to = foot} : Paint{.fill = foot, .fill_to = tip};
}

/// 1 while the key is down, and quick to spring back.
float press_of(const Field& field, const Receptor& receptor) {
    constexpr float spring_seconds = 0.1F;
    const play::LaneState& state = receptor.state;
    return state.down ? 1 : 1 - share_of(field.frame.age_of(state.released_at), spring_seconds);
}

/// Chevrons that stand still on a roll as it scrolls.
void draw_roll_marks(const Field& field, const VisibleNote& roll, const Rect& body, Colour colour) {
    const columns::Track& track = field.track_of(roll);
    const float spacing = std::max(body.width * 0.55F, 8.0F);
    const float tail =
        track.spot(0, field.notes.approach_of(roll, field.chart.path_of(roll.note).back())).centre.y;
    const float first = body.y + spacing * (0.5F + phase_of(tail - body.y, spacing));
    const auto count = static_cast<int>((body.bottom() - first) / spacing);
    for (int mark = 0; mark < count; ++mark) {
        const Vec2 centre(body.centre().x, first + spacing * static_cast<float>(mark));
        field.canvas.shape(Shape::chevron, Rect::around(centre, Vec2(0.56F, 0.32F) * body.width),
                           {.fill = colour, .rotation = track.upstream() < 0 ? engine::half_turn : 0});
    }
}

} // namespace

DrawnSkin::DrawnSkin(const Keys& keys) : keys_(keys) {
    cuts_.reserve(max_ribbon_samples);
}

columns::NoteSkin::Style DrawnSkin::style() const {
    return {.order = {Part::receptors, Part::hits, Part::holds, Part::heads}};
}

void DrawnSkin::draw_ground(const Field& field) {
    const Frame& frame = field.frame;
    form_ = form_of(frame.look);
    for (const columns::Track& track : field.layout.tracks()) {
        const float width = std::round(track.width() + track.pitch * (form_ == Form::bar ? 0.08F : 0.22F));
        // It has room to be shaken. A chart that zooms out needs more, and forgoes the layer.
        const bool is_zoomed_out = frame.events.fov < 1;
        const float beyond = std::round(frame.size.y * (is_zoomed_out ? 2 : 0.1F));
        const Rect floor{std::round(track.origin.x - width / 2), -beyond, width, frame.size.y + 2 * beyond};
        if (underlay_opacity(frame.look, 1) >= 1 && !is_zoomed_out && &track == &field.layout.track(0)) {
            const auto key = static_cast<std::uint64_t>(form_) * 2 + (track.upstream() < 0 ? 1 : 0);
            field.canvas.layer(floor_, floor, {.key = key, .opaque = true},
                               [&] { draw_floor(field, track, floor); });
        } else if (!field.is_keyed()) {
            draw_floor(field, track, floor);
        }
        draw_bar_lines(field, track, field.is_keyed() ? theme::rule : theme::ink_faint.faded(0.45F));
    }
    field.for_each_receptor([&](const Receptor& receptor) { draw_beam(field, receptor); });
}

void DrawnSkin::draw_floor(const Field& field, const columns::Track& track, const Rect& floor) const {
    const float hairline = std::max(std::round(theme::scale_of(field.frame.size)), 1.0F);
    const auto strip = [&](float left, float width) {
        return Rect{std::round(left), floor.y, width, floor.height};
    };
    field.canvas.fill(floor, theme::night.faded(underlay_opacity(field.frame.look, 1)));
    for (int column = 0; form_ == Form::bar && column < keys_.count(); ++column) {
        const auto lane = static_cast<float>(column + field.chart.lanes.hidden_at_edges);
        const float left = track.spot(lane, 0).centre.x - track.pitch / 2;
        if (keys_.kind(static_cast<std::size_t>(column)) != Keys::Kind::first) {
            const Colour tint = mix(lane_colour(lane), theme::violet, 0.25F).faded(0.1F);
            const bool falls = track.upstream() < 0;
            field.canvas.fill(strip(left, track.pitch), tint.faded(falls ? 0 : 1), tint.faded(falls ? 1 : 0));
        }
        if (column > 0) {
            field.canvas.fill(strip(left, hairline), theme::rule.faded(0.45F));
        }
    }
    for (const float left : {floor.x, floor.right() - 2 * hairline}) {
        field.canvas.fill(strip(left, 2 * hairline), mix(theme::rule, theme::violet, 0.7F));
    }
}

void DrawnSkin::draw_beam(const Field& field, const Receptor& receptor) const {
    constexpr float share_of_the_way = 0.36F;
    const auto [foot, width] = receptor.spot;
    const Vec2 half(width / 2, 0);
    const Vec2 tip = foot + Vec2(0, receptor.track.travel * share_of_the_way);
    const Colour light = mix(lane_colour(static_cast<float>(receptor.lane)), theme::violet, 0.25F)
                             .faded(0.42F * lane_light_level(field.frame, receptor.state));
    if (form_of(field.frame.look) == Form::bar) {
        draw_lane_light(field.canvas, field.frame, {foot - half, foot + half, light},
                        {tip - half, tip + half, light.with_alpha(0)});
    }
}

void DrawnSkin::draw_receptor(const Field& field, const Receptor& receptor) {
    draw_key(field, receptor);
}

void DrawnSkin::draw_key(const Field& field, const Receptor& receptor) const {
    const Form form = form_of(field.frame.look);
    const auto lane = static_cast<float>(receptor.lane);
    const Colour colour = in_palette(lane_colour(lane), field.frame.look);
    const float press = press_of(field, receptor);
    const float pulse = beat_pulse(field.frame.beat);
    const Spot& spot = receptor.spot;
    if (form != Form::bar) {
        const Colour well = mix(theme::dusk, colour, 0.5F * press);
        const Colour rim = mix(theme::ink_faint.lighter(0.35F * pulse), colour.lighter(0.5F), press);
        keys_.draw_face(field.canvas, form, lane, {spot.centre, spot.size * (1 - 0.06F * press)},
                        {.fill = well.darker(0.4F), .fill_to = well, .outline = {rim, spot.size * 0.055F}});
        return;
    }
    // The line, and under it a key that sinks and lights.
    const float unit = theme::scale_of(field.frame.size) * receptor.track.pitch / field.layout.track(0).pitch;
    const float upstream = receptor.track.upstream();
    field.canvas.box(Rect::around(spot.centre, {spot.size + 1, 5 * unit}), 0,
                     {.fill = theme::pink.lighter(0.15F + 0.35F * pulse + 0.5F * press)});
    const Rect key = along(spot, upstream, spot.size * 0.9F, -(18 + 3 * press) * unit,
                           -(key_depth - 3 + 3 * press) * unit);
    Paint paint = shaded(receptor.track, mix(theme::dusk, colour, 0.05F + 0.5F * press),
                         mix(theme::panel, colour, 0.14F + 0.8F * press));
    paint.outline = {mix(theme::rule, colour, 0.25F + 0.75F * press), 1.5F * unit};
    field.canvas.box(key, spot.size * 0.09F, paint);
    field.canvas.box(Rect::around(key.centre(), {key.width * 0.44F, 5 * unit}), 2.5F * unit,
                     {.fill = colour.lighter(press)});
}

void DrawnSkin::draw_hold(const Field& field, const VisibleNote& hold, std::span<const Vec2> points) {
    const Form form = form_of(field.frame.look);
    const Spot head = field.spot_of(hold);
    const bool held = hold.state == VisibleNote::State::held;
    const Colour colour = colour_of_note(field, hold);
    const float width = head.size * (form == Form::bar ? 0.8F : form == Form::circle ? 0.78F : 0.56F);
    const Colour deep = colour_of_note(field, hold, 2);
    Paint paint = shaded(field.track_of(hold), mix(held ? colour : deep, theme::dusk, held ? 0.1F : 0.28F),
                         mix(deep, theme::dusk, held ? 0.3F : 0.6F));
    paint.outline = {held ? colour.lighter(0.7F) : mix(colour, deep, 0.5F), head.size * 0.03F};
    if (!is_straight(points)) {
        draw_slide(field, points, width, paint);
        return;
    }
    const auto [top, bottom] = std::ranges::minmax(points, {}, [](Vec2 point) { return point.y; });
    const Rect straight = Rect::between(top - Vec2(width / 2, 0), bottom + Vec2(width / 2, 0));
    const float radius = form == Form::bar ? head.size * 0.05F : width / 2;
    // Its ends are round about the very moments, so that the head covers the one and the other marks the end.
    field.canvas.box(straight.inset(0, form == Form::arrow ? -radius / 2 : -radius), radius, paint);
    if (hold.note.roll) {
        draw_roll_marks(field, hold, straight, colour.lighter(0.5F));
    }
}

void DrawnSkin::draw_slide(const Field& field, std::span<const Vec2> points, float width,
                           const Paint& paint) {
    const Colour body = mix(paint.fill, paint.fill_to.value_or(paint.fill), 0.5F);
    cuts_.clear();
    for (const Vec2 point : points) {
        cuts_.push_back({point - Vec2(width / 2, 0), point + Vec2(width / 2, 0), body});
    }
    field.canvas.ribbon(cuts_, {.edge = {paint.outline.colour, 2 * paint.outline.width}});
}

void DrawnSkin::draw_node(const Field& field, const VisibleNote& hold, const charts::Node& node,
                          const Spot& spot) {
    const Form form = form_of(field.frame.look);
    const Paint paint{.fill = colour_of_note(field, hold).lighter(0.3F)};
    if (node.kind == charts::NodeKind::flick) {
        columns::draw_flick_mark(field.canvas, spot, field.notes.seen(node.direction));
    } else if (form == Form::bar) {
        field.canvas.box(Rect::around(spot.centre, Vec2(0.8F, 0.11F) * spot.size), spot.size * 0.05F, paint);
    } else if (!is_plain_end(hold, node)) {
        field.canvas.circle(spot.centre, spot.size * 0.2F, paint);
    }
}

void DrawnSkin::draw_head(const Field& field, const VisibleNote& note) {
    const Form form = form_of(field.frame.look);
    const columns::Track& track = field.track_of(note);
    const Spot spot = field.spot_of(note);
    if (note.note.kind == charts::NoteKind::mine) {
        columns::draw_mine(field.canvas, {spot.centre, spot.size * (form == Form::bar ? 0.75F : 1)},
                           note.details->lethal ? theme::violet : theme::coral, field.frame.beat);
        return;
    }
    // Of a note close behind another, only the trailing half can show.
    const bool covered =
        note.gap * std::abs(track.travel) < 0.3F * tallness_of(form) * spot.size && note.opacity == 1;
    const auto clipped =
        field.canvas.clip(along(spot, track.upstream(), 2 * spot.size,
                                covered ? -0.3F * tallness_of(form) * spot.size : -spot.size, spot.size));

    const Colour colour = colour_of_note(field, note);
    const bool special =
        note.note.skill || note.note.kind == charts::NoteKind::ensemble || note.details->star;
    const bool hollow = note.note.kind == charts::NoteKind::lift || note.note.fake;
    const float line = spot.size * (form == Form::bar ? 0.022F : 0.035F);
    keys_.draw_face(field.canvas, form, note.lane, spot,
                    {.fill = hollow ? theme::night : colour.lighter(0.3F),
                     .fill_to = hollow ? theme::night : colour_of_note(field, note, 2.2F),
                     .outline = {theme::night, line * 0.7F},
                     .inner_outline = {worn(special  ? theme::gold
                                            : hollow ? colour
                                                     : theme::ink,
                                            note),
                                       hollow || special ? 2.4F * line : line}});
    if (note.note.kind == charts::NoteKind::flick) {
        columns::draw_flick_mark(field.canvas, spot, field.notes.seen(note.details->direction));
    }
}

void DrawnSkin::draw_hits(const Field& field) {
    field.for_each_receptor([&](const Receptor& receptor) {
        if (receptor.state.holding) {
            draw_hold_light(field, receptor,
                            field.frame.age_of(std::max(receptor.state.pressed_at, SongTime{})));
        }
        draw_hit_light(field, receptor, field.frame.age_of(receptor.state.hit_at));
    });
    const auto is_blast = [](const play::Judgement& judged) { return judged.verdict == play::Verdict::mine; };
    for (const play::Judgement* blast : field.latest_in_lanes(is_blast)) {
        if (blast != nullptr) {
            draw_burst(field.canvas, {.spot = field.layout.track(0).spot(blast->lane, 0),
                                      .colour = colour_of(blast->verdict),
                                      .age = field.frame.age_of(blast->time),
                                      .plain = field.is_keyed()});
        }
    }
}

/// The note's outline swells and thins, in a flare of the verdict's colour from which sparks rise.
void DrawnSkin::draw_hit_light(const Field& field, const Receptor& receptor, float age) const {
    constexpr float seconds = 0.26F;
    constexpr int sparks = 5;
    if (age >= seconds) {
        return;
    }
    const float share = age / seconds;
    const float left = 1 - share;
    const auto& [centre, size] = receptor.spot;
    const Form form = form_of(field.frame.look);
    const Colour colour = colour_of(receptor.state.last_verdict);
    if (!field.is_keyed()) {
        const Vec2 extent = form == Form::bar ? Vec2(1.7F, 1.2F) : Vec2(1.45F);
        field.canvas.glow(Rect::around(centre, extent * size), colour.faded(left));
        if (form == Form::bar) {
            field.canvas.glow(Rect::around(centre, Vec2(2.2F, 0.22F) * size),
                              colour.lighter(0.8F).faded(left));
        }
    }
    keys_.draw_face(
        field.canvas, form, static_cast<float>(receptor.lane), {centre, size * (1 + 0.24F * ease_out(share))},
        {.fill = field.is_keyed() ? Colour{} : colour.lighter(0.7F).faded(0.9F * left * left * left),
         .outline = {colour.lighter(0.6F), size * 0.05F * left * left}});
    Scatter dice(static_cast<std::uint64_t>(receptor.state.hit_at.count()) + receptor.lane);
    for (int spark = 0; spark < sparks; ++spark) {
        const float across = (static_cast<float>(spark) + dice.next()) / sparks - 0.5F;
        const float risen = dice.between(0.4F, 1.3F) * ease_out(share) * receptor.track.upstream();
        field.canvas.shape(
            Shape::spark,
            Rect::around(centre + Vec2(across, risen) * size, Vec2(size * dice.between(0.12F, 0.24F) * left)),
            {.fill = colour.lighter(0.6F)});
    }
}

void DrawnSkin::draw_hold_light(const Field& field, const Receptor& receptor, float age) const {
    draw_hold_shimmer(field.canvas, {.spot = receptor.spot,
                                     .colour = lane_colour(static_cast<float>(receptor.lane)),
                                     .age = age,
                                     .seed = receptor.lane,
                                     .squash = form_of(field.frame.look) == Form::bar ? 0.4F : 1,
                                     .plain = field.is_keyed()});
}

void DrawnSkin::draw_emblem(Canvas& canvas, float lane, const Spot& spot, Paint paint) const {
    keys_.draw_face(canvas, form_, lane, spot, paint);
}

bool DrawnSkin::is_straight(std::span<const Vec2> points) {
    return std::ranges::all_of(points, [&](Vec2 point) { return point.x == points.front().x; });
}

bool DrawnSkin::is_plain_end(const VisibleNote& hold, const charts::Node& node) {
    return node.time == hold.note.end() && node.lane == hold.note.lane &&
           node.kind != charts::NodeKind::flick;
}

Colour DrawnSkin::colour_of_note(const Field& field, const VisibleNote& note, float depth) const {
    const bool by_player = field.chart.lanes.shared && field.chart.lanes.sides > 1;
    const Colour own =
        by_player ? colour_of_side(note.note.side) : lane_colour(field.notes.seen(note.note.lane));
    const auto [red, green, blue, alpha] = in_palette(own, field.frame.look);
    return worn({std::pow(red, depth), std::pow(green, depth), std::pow(blue, depth), alpha}, note,
                note.note.fake ? 0.7F : 0);
}

} // namespace tutti::games::mania
