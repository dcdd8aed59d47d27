#include "game/games/mania/skins/picture_skin.h"

#include "game/playfields/columns/ground.h"
#include "game/playfields/columns/marks.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::games::mania {
namespace {

using columns::Field;
using columns::Receptor;
using columns::Track;

constexpr float note_frames_per_second = 60;
constexpr float body_frames_per_second = 33;

/// Turns a skin's heights, which count down to where notes fall, into places on a track that may run either
/// way and be an opponent's smaller one.
struct Ruler {
    Ruler(const Frame& frame, const columns::Layout& lanes, const Track& its_track, const SkinFolder& skin)
        : track(its_track), hit_position(skin.hit_position),
          unit(frame.size.y / skin_screen_height * track.pitch / lanes.track(0).pitch) {}
    Ruler(const Field& field, const Track& its_track, const SkinFolder& skin)
        : Ruler(field.frame, field.layout, its_track, skin) {}

    /// What stands on the height `foot`.
    Rect standing(float middle, float width, float foot, float height) const {
        const float y = track.origin.y + (hit_position - foot + height / 2) * unit * track.upstream();
        return Rect::around({middle, y}, {width, height * unit});
    }
    bool rises() const { return track.upstream() > 0; }

    const Track& track;
    float hit_position;
    /// Pixels to one of the skin's.
    float unit;
};

/// Calls `visit` with each of the stages that the skin makes of a track.
void for_each_stage(const SkinFolder& skin, const Track& track, auto visit) {
    if (skin.stages.empty()) {
        visit(track);
    }
    for (const auto& [middle, width] : skin.stages) {
        Track stage = track;
        stage.origin.x += middle * track.pitch;
        stage.breadth = width;
        visit(stage);
    }
}

/// An animation of a light lasts a sixth of a second, unless that is more than a frame a sixtieth.
float light_frames_per_second(const Sprite& light) {
    return std::min(static_cast<float>(light.frames.size()) / 0.17F, 60.0F);
}

/// Repeats a picture along `body`, with the top of the first copy at `tail_y`.
void draw_repeated(Canvas& canvas, const Sprite& sprite, const SpriteFrame& frame, const Rect& whole_body,
                   float tail_y, engine::ImageStyle style) {
    // A skin's sizes can make a body of any length, so only what may show is drawn.
    const Rect screen = canvas.bounds();
    const Rect body =
        whole_body.intersection({whole_body.x, -screen.height, whole_body.width, 3 * screen.height});
    if (body.empty()) {
        return;
    }
    const float toward_head = style.flip_y ? -1 : 1;
    const float length = body.width * sprite.size.y / sprite.size.x;
    const float nearest = ((style.flip_y ? body.bottom() : body.y) - tail_y) * toward_head;
    const float first = std::floor(nearest / length);
    const auto clipped = canvas.clip(body);
    for (int copy = 0; copy <= static_cast<int>(body.height / length) + 1; ++copy) {
        const float place = first + static_cast<float>(copy);
        const float middle = tail_y + (place + 0.5F) * length * toward_head;
        const Rect area = Rect::around({body.centre().x, middle}, {body.width, length});
        if (sprite.is_cut && place != 0) {
            // Only the first has the tail's shape.
            engine::ImageStyle lower_half = style;
            const Vec2 size = frame.texture.size().vec();
            lower_half.source = Rect::between(size * Vec2(0, 0.5F), size);
            canvas.image(frame.texture, area, lower_half);
        } else {
            frame.draw(canvas, area, style);
        }
    }
}

} // namespace

PictureSkin::PictureSkin(const Keys& keys, const SkinFolder& skin)
    : DrawnSkin(keys), skin_(skin), pictures_(skin) {
    for (std::size_t column = 0; column < static_cast<std::size_t>(keys.count()); ++column) {
        columns_.push_back(art_for(column));
    }
}

PictureSkin::ColumnArt PictureSkin::art_for(std::size_t column) {
    const SkinSection& section = skin_.section;
    const char kind = std::string_view("12ss").at(static_cast<std::size_t>(skin_.kinds.at(column)));
    const auto piece = [&](std::string_view what, std::string_view part, const Piece& otherwise) {
        const Sprite* sprite = pictures_.find(fmt::format("{}image{}{}", what, column, part),
                                              fmt::format("mania-{}{}{}", what, kind, part));
        const std::string flip = fmt::format("{}flipwhenupsidedown", what);
        const float flips =
            section.number(fmt::format("{}{}{}", flip, column, part), section.number(flip, 1));
        return Piece{sprite != nullptr ? sprite : otherwise.sprite, flips != 0};
    };
    ColumnArt art;
    art.note = piece("note", "", {});
    art.head = piece("note", "h", art.note);
    art.body = piece("note", "l", {});
    art.tail = piece("note", "t", art.head);
    art.key = piece("key", "", {});
    art.key_down = piece("key", "d", art.key);
    const float usual_style = section.number("notebodystyle", skin_.version < 2.5 ? 0 : 1);
    art.stretches_body = section.number(fmt::format("notebodystyle{}", column), usual_style) == 0;
    // osu! applies its alpha twice.
    const Colour ground = section.colour(fmt::format("colour{}", column + 1), engine::black);
    art.ground = ground.faded(ground.a);
    art.light = section.colour(fmt::format("colourlight{}", column + 1), engine::white);
    return art;
}

columns::NoteSkin::Style PictureSkin::style() const {
    const bool keys_on_top =
        columns_.front().key.sprite != nullptr && skin_.section.number("keysundernotes", 0) == 0;
    return keys_on_top ? Style{.order = {Part::holds, Part::heads, Part::receptors, Part::hits}} : Style{};
}

void PictureSkin::draw_still_ground(Canvas& canvas, const Frame& frame, const columns::Layout& lanes) const {
    for (const Track& track : lanes.tracks()) {
        for (std::size_t lane = 0; lane < skin_.columns.size(); ++lane) {
            draw_column(canvas, frame, track, static_cast<float>(lane));
        }
    }
    for_each_stage(skin_, lanes.track(0), [&](const Track& stage) {
        const Ruler ruler(frame, lanes, stage, skin_);
        for (const auto& [side, outward] : {std::pair(left_, -1.0F), std::pair(right_, 1.0F)}) {
            if (side != nullptr) {
                const float width = side->size.x * ruler.unit;
                const float middle = stage.origin.x + outward * (stage.width() + width) / 2;
                side->frames.front().draw(
                    canvas, ruler.standing(middle, width, skin_screen_height, skin_screen_height),
                    {.flip_y = ruler.rises()});
            }
        }
    });
}

void PictureSkin::draw_ground(const Field& field) {
    if (skin_.columns.empty()) {
        DrawnSkin::draw_ground(field);
    } else {
        field.for_each_receptor([&](const Receptor& receptor) { draw_beam(field, receptor); });
    }
    for (const Track& track : field.layout.tracks()) {
        for_each_stage(skin_, track, [&](const Track& stage) { draw_stage(field, stage); });
    }
}

void PictureSkin::draw_column(Canvas& canvas, const Frame& frame, const Track& track, float lane) const {
    const auto [centre, width] = track.spot(lane, 0);
    const std::size_t column = keys().column_of(lane);
    const Colour ground = columns_[column].ground;
    // They reach far enough for a chart that zooms out.
    const float reach = 2 * frame.size.y;
    canvas.fill(Rect::around(centre, {width, 2 * reach}),
                ground.with_alpha(underlay_opacity(frame.look, ground.a)));
    const Colour line = skin_.section.colour("colourcolumnline", engine::white);
    for (const std::size_t edge : {column, column + 1}) {
        const float stated = skin_.section.number("columnlinewidth", 2, edge);
        const float thickness = std::max(stated * 0.7F * theme::scale_of(frame.size), 1.0F);
        const Vec2 middle((edge == column ? -width : width) / 2, reach / 2 * track.upstream());
        // A lane that is not drawn has no width.
        if (stated > 0 && width > 0) {
            canvas.fill(Rect::around(centre + middle, {thickness, reach}), line.faded(line.a));
        }
    }
}

void PictureSkin::draw_stage(const Field& field, const Track& stage) const {
    const Ruler ruler(field, stage, skin_);
    if (const float height = skin_.section.number("barlineheight", 1.2F);
        height > 0 && !skin_.columns.empty()) {
        draw_bar_lines(field, stage, skin_.section.colour("colourbarline", engine::white), height);
    }
    if (hint_ != nullptr) {
        // osu! draws it this much taller than it does other pictures.
        const float height = hint_->size.y * 1.44F;
        hint_->frames.front().draw(
            field.canvas,
            ruler.standing(stage.origin.x, stage.width(), skin_.hit_position + height / 2, height),
            {.flip_y = ruler.rises()});
    }
    if (!skin_.columns.empty() && skin_.section.number("judgementline", 1) != 0) {
        field.canvas.box(Rect::around(stage.origin, {stage.width(), ruler.unit}), 0,
                         {.fill = skin_.section.colour("colourjudgementline", engine::white)});
    }
}

void PictureSkin::draw_beam(const Field& field, const Receptor& receptor) const {
    constexpr float fade_seconds = 0.25F;
    const Colour colour = art_of(static_cast<float>(receptor.lane)).light;
    if (beam_ == nullptr) {
        // A skin turns the light off by making it black or clear.
        if (colour.a * (colour.r + colour.g + colour.b) > 0) {
            DrawnSkin::draw_beam(field, receptor);
        }
        return;
    }
    const play::LaneState& state = receptor.state;
    const float level = state.down ? 1 : 1 - share_of(field.frame.age_of(state.released_at), fade_seconds);
    const Ruler ruler(field, receptor.track, skin_);
    if (level > 0 && !field.is_keyed()) {
        beam_->looped(field.frame.age_of({}), skin_.section.number("lightframepersecond", 60))
            .draw(field.canvas,
                  ruler.standing(receptor.spot.centre.x, receptor.spot.size,
                                 skin_.section.number("lightposition", 413), beam_->size.y * level),
                  {.tint = colour.faded(level), .flip_y = ruler.rises()});
    }
}

void PictureSkin::draw_key(const Field& field, const Receptor& receptor) const {
    const ColumnArt& art = art_of(static_cast<float>(receptor.lane));
    const auto& [sprite, flips] = receptor.state.down ? art.key_down : art.key;
    if (sprite == nullptr) {
        DrawnSkin::draw_key(field, receptor);
        return;
    }
    const Ruler ruler(field, receptor.track, skin_);
    sprite->frames.front().draw(
        field.canvas,
        ruler.standing(receptor.spot.centre.x, receptor.spot.size, skin_screen_height, sprite->size.y),
        {.flip_y = flips && ruler.rises()});
}

float PictureSkin::height_of(const Piece& piece, float lane, float width) const {
    if (piece.sprite == nullptr) {
        return 0;
    }
    // Notes are all as tall as they would be at one width: the narrowest column's, unless the skin says.
    float share = 1;
    if (const float stated = skin_.section.number("widthfornoteheightscale", 0); !skin_.columns.empty()) {
        const float own =
            skin_.columns[columns::nearest_lane(lane, skin_.columns.size())].width * skin_.pitch;
        share = (stated > 0 ? stated : skin_.narrowest) / std::max(own, skin_.narrowest);
    }
    return width * share * piece.sprite->size.y / piece.sprite->size.x;
}

/// Its leading edge is at the spot.
void PictureSkin::draw_piece(const Field& field, const VisibleNote& note, const Piece& piece,
                             const Spot& spot, bool is_tail) const {
    const float upstream = field.track_of(note).upstream();
    const float height = height_of(piece, note.lane, spot.size);
    piece.sprite->looped(field.frame.age_of({}), note_frames_per_second)
        .draw(field.canvas, Rect::around(spot.centre + Vec2(0, upstream * height / 2), {spot.size, height}),
              {.tint = worn(engine::white, note, note.note.fake ? 0.7F : 0),
               .flip_y = is_tail != (piece.flips && upstream > 0)});
}

void PictureSkin::draw_hold(const Field& field, const VisibleNote& hold, std::span<const Vec2> points) {
    const ColumnArt& art = art_of(hold.lane);
    if (art.body.sprite == nullptr || hold.note.roll || !is_straight(points)) {
        DrawnSkin::draw_hold(field, hold, points);
        return;
    }
    // It runs from the middle of the head's picture to the middle of the tail's.
    const Track& track = field.track_of(hold);
    const float width = field.spot_of(hold).size;
    const float past_head = height_of(art.head, hold.lane, width) / 2 * track.upstream();
    const float past_tail = height_of(art.tail, hold.lane, width) / 2 * track.upstream();
    const auto [nearest, farthest] =
        std::ranges::minmax(points, {}, [&](Vec2 point) { return point.y * track.upstream(); });
    const float length = (farthest.y + past_tail - nearest.y - past_head) * track.upstream();
    // However tall the pictures are, the work is bounded by the screen.
    const Rect within_sight = Rect::around(field.frame.size / 2.0F, field.frame.size * 4.0F);
    const Rect body = within_sight.intersection(
        Rect::around({nearest.x, nearest.y + past_head + length / 2 * track.upstream()}, {width, length}));

    const Sprite& sprite = *art.body.sprite;
    const bool held = hold.state == VisibleNote::State::held;
    const SpriteFrame& frame =
        sprite.looped(held ? field.frame.age_of(hold.note.time) : 0, body_frames_per_second);
    const engine::ImageStyle style{.tint = worn(engine::white, hold), .flip_y = track.upstream() > 0};
    constexpr float shortest_repeated = 8;
    if (art.stretches_body || width * sprite.size.y / sprite.size.x < shortest_repeated) {
        frame.draw(field.canvas, body, style);
    } else if (!body.empty()) {
        const float tail = field.notes.approach_of(hold, field.chart.path_of(hold.note).back());
        draw_repeated(field.canvas, sprite, frame, body, track.spot(0, tail).centre.y + past_tail, style);
    }
}

void PictureSkin::draw_node(const Field& field, const VisibleNote& hold, const charts::Node& node,
                            const Spot& spot) {
    const ColumnArt& art = art_of(hold.lane);
    if (art.tail.sprite != nullptr && art.body.sprite != nullptr && !hold.note.roll &&
        is_plain_end(hold, node)) {
        draw_piece(field, hold, art.tail, spot, true);
    } else {
        DrawnSkin::draw_node(field, hold, node, spot);
    }
}

void PictureSkin::draw_head(const Field& field, const VisibleNote& note) {
    const Piece& piece = note.note.hold ? art_of(note.lane).head : art_of(note.lane).note;
    const charts::NoteKind kind = note.note.kind;
    if (piece.sprite == nullptr || kind == charts::NoteKind::mine || kind == charts::NoteKind::lift) {
        DrawnSkin::draw_head(field, note);
        return;
    }
    draw_piece(field, note, piece, field.spot_of(note), false);
    if (kind == charts::NoteKind::flick) {
        columns::draw_flick_mark(field.canvas, field.spot_of(note),
                                 field.notes.seen(note.details->direction));
    }
}

void PictureSkin::draw_hits(const Field& field) {
    if (bottom_ != nullptr && !field.is_keyed()) {
        // The one picture that is sized for a screen 480 high.
        const Vec2 size = bottom_->size * 1.6F;
        for_each_stage(skin_, field.layout.track(0), [&](const Track& stage) {
            const Ruler ruler(field, stage, skin_);
            bottom_->looped(field.frame.age_of({}), note_frames_per_second)
                .draw(field.canvas,
                      ruler.standing(stage.origin.x, size.x * ruler.unit, skin_screen_height, size.y),
                      {.flip_y = ruler.rises()});
        });
    }
    DrawnSkin::draw_hits(field);
}

void PictureSkin::draw_hit_light(const Field& field, const Receptor& receptor, float age) const {
    constexpr float seconds = 0.2F;
    constexpr float fade_seconds = 0.12F;
    if (hit_light_ == nullptr || field.is_keyed()) {
        DrawnSkin::draw_hit_light(field, receptor, age);
    } else if (age < seconds) {
        draw_light(field, receptor, hit_light_->played(age, light_frames_per_second(*hit_light_)),
                   hit_light_->size, "lightingnwidth", share_of(seconds - age, fade_seconds));
    }
}

void PictureSkin::draw_hold_light(const Field& field, const Receptor& receptor, float age) const {
    if (hold_light_ == nullptr || field.is_keyed()) {
        DrawnSkin::draw_hold_light(field, receptor, age);
    } else {
        draw_light(field, receptor, hold_light_->looped(age, light_frames_per_second(*hold_light_)),
                   hold_light_->size, "lightinglwidth", 1);
    }
}

/// A light has its own size over a column 30 wide.
void PictureSkin::draw_light(const Field& field, const Receptor& receptor, const SpriteFrame& frame,
                             Vec2 size, std::string_view width_key, float opacity) const {
    const Ruler ruler(field, receptor.track, skin_);
    const float stated =
        skin_.section.number(width_key, 0, keys().column_of(static_cast<float>(receptor.lane)));
    const float width = stated > 0 ? stated * ruler.unit : receptor.spot.size;
    frame.draw(field.canvas, Rect::around(receptor.spot.centre, size * width / 30.0F),
               {.tint = engine::white.faded(opacity), .additive = 1, .flip_y = ruler.rises()});
}

} // namespace tutti::games::mania
