#include "game/games/funkin/field.h"

#include "charts/chart.h"
#include "engine/graphics/canvas.h"
#include "game/games/funkin/skins/note_types.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"
#include "game/playfields/effects/key_cap.h"

#include <bitset>

namespace tutti::playfields::funkin {
namespace {

using engine::Vec2;
using State = VisibleNote::State;

/// Real seconds that a receptor stays lit after a hit.
constexpr float confirm_seconds = 0.15F;
/// Notes closer than this share of their size are a torrent, in which single ones cannot be read.
constexpr float torrent_gap = 0.2F;

float shade_of(const VisibleNote& note) {
    constexpr float spent = 0.55F;
    return note.state == State::dead || note.note.fake ? spent : spent * (1 - note.life);
}

} // namespace

void Field::draw() const {
    // Later notes go under earlier ones.
    const auto for_each_note = [this](auto draw_part) {
        const std::span<const VisibleNote> all = notes.all();
        std::for_each(all.rbegin(), all.rend(), [&](const VisibleNote& note) {
            if (lines.shows(note.note.side)) {
                const auto faded = canvas.opacity(note.opacity);
                (this->*draw_part)(note);
            }
        });
    };
    const int first_lane = chart.lanes.hidden_at_edges;
    const int end_lane = chart.lanes.count - first_lane;

    for_each_note(&Field::draw_sustain);
    draw_splashes();
    for (int line = 0; line < lines.count(); ++line) {
        for (int lane = first_lane; lane < end_lane; ++lane) {
            draw_receptor(line, lane);
        }
    }
    for_each_note(&Field::draw_sliver);
    for_each_note(&Field::draw_head);
    for (int lane = first_lane; lane < end_lane; ++lane) {
        const Spot spot = lines.spot(0, static_cast<float>(lane), 0);
        const float below = spot.size / 2 + 26 * theme::scale_of(frame.size);
        draw_key_hint(canvas, frame, static_cast<std::size_t>(lane),
                      spot.centre + Vec2(0, below * lines.onward()), spot.size * 0.92F);
    }
}

Piece Field::piece_at(int side, float lane, float approach) const {
    KeyFace key = keys.at(lane);
    key.colour = in_palette(key.colour, frame.look);
    return {.key = key, .spot = lines.spot(side, lane, approach), .keyed = frame.look.key_colour.has_value()};
}

Piece Field::piece_of(const VisibleNote& note) const {
    Piece piece = piece_at(note.note.side, note.lane, note.approach);
    piece.shade = shade_of(note);
    piece.crowded = note.gap * lines.travel() < piece.spot.size / 2;
    piece.key = keys.at(note.note.hold ? notes.seen(note.note.lane) : note.lane);
    if (chart.lanes.shared && chart.lanes.sides > 1) {
        piece.key.colour = colour_of_side(note.note.side);
    }
    piece.key.colour = in_palette(piece.key.colour, frame.look);
    if (note.note.kind == charts::NoteKind::mine) {
        piece.key.colour = theme::coral.darker(0.5F);
    }
    return piece;
}

/// Of a torrent only one note in each note's height is drawn whole. The choice goes by the note's place in
/// the chart, so that it scrolls with the notes and does not flicker.
bool Field::is_buried(const VisibleNote& note) const {
    const double size = lines.spot(note.note.side, 0, 0).size / lines.travel();
    if (note.gap >= torrent_gap * size) {
        return false;
    }
    const Viewport& viewport = notes.viewport();
    const double place = viewport.by_time ? to_seconds(note.note.time)
                                          : chart.scroll.position_of(note.note, *note.details) *
                                                chart.scroll.scale.at(frame.now);
    const double heights = place / viewport.reach / size;
    return std::floor(heights) == std::floor(heights - note.gap / size);
}

void Field::draw_receptor(int line, int lane) const {
    const play::LaneState& state = frame.play.lanes.at(line).at(lane);
    const Piece piece = piece_at(line, static_cast<float>(lane), 0);
    const float since_hit = frame.age_of(state.hit_at);
    if (state.holding || since_hit < confirm_seconds || (state.down && state.hit_at >= state.pressed_at)) {
        skin.draw_receptor(canvas, piece, ReceptorState::confirming, since_hit);
    } else if (state.down) {
        skin.draw_receptor(canvas, piece, ReceptorState::pressed, frame.age_of(state.pressed_at));
    } else {
        skin.draw_receptor(canvas, piece, ReceptorState::resting, 0);
    }
}

void Field::draw_sustain(const VisibleNote& hold) const {
    if (!hold.note.hold) {
        return;
    }
    Piece piece = piece_of(hold);
    if (hold.note.roll) {
        piece.key.colour = theme::gold;
    }
    for_each_run(notes.ribbon(hold, 2), [&](std::span<const RibbonSample> run) {
        std::array<Vec2, max_ribbon_samples> points;
        std::ranges::transform(run, points.begin(), [&](const RibbonSample& sample) {
            return lines.spot(hold.note.side, sample.lane, sample.approach).centre;
        });
        if (run.size() < 2) {
            return;
        }
        const Vec2 start = points.front();
        const Vec2 end = points.at(run.size() - 1);
        skin.draw_sustain(canvas, piece, std::span(points).first(run.size()));
        if (hold.note.roll) {
            const float length = engine::length_of(start - end);
            const float spacing = piece.spot.size / 2;
            for (int stud = 0; spacing * static_cast<float>(stud) < length; ++stud) {
                piece.spot.centre = end + (start - end) * (spacing * static_cast<float>(stud) / length);
                draw_knot(canvas, skin, piece);
            }
        }
    });
    draw_nodes(hold);
}

void Field::draw_nodes(const VisibleNote& hold) const {
    const std::vector<charts::Node>& path = hold.details->path;
    for (std::size_t index = hold.nodes_passed; index < path.size(); ++index) {
        const charts::Node& node = path[index];
        const float approach = notes.approach_of(hold, node);
        if (node.kind == charts::NodeKind::turn || !notes.on_screen(approach)) {
            continue;
        }
        Piece piece = piece_of(hold);
        piece.spot = lines.spot(hold.note.side, notes.seen(node.lane), approach);
        draw_knot(canvas, skin, piece);
        if (node.kind == charts::NodeKind::flick) {
            draw_flick_mark(canvas, skin, piece, notes.seen(node.direction));
        }
    }
}

void Field::draw_head(const VisibleNote& note) const {
    const bool in_receptor = note.state == State::held && note.lane == std::round(note.lane);
    if (note.head_on_screen && !in_receptor && !is_buried(note)) {
        draw_typed_head(canvas, skin, piece_of(note), note, notes.seen(note.details->direction), frame.beat);
    }
}

/// A buried note shows as a flat slice, so a torrent costs little more than the notes that are drawn whole.
void Field::draw_sliver(const VisibleNote& note) const {
    if (!note.head_on_screen || note.state == State::held || !is_buried(note)) {
        return;
    }
    const Piece piece = piece_of(note);
    const Vec2 slice{piece.spot.size * 0.8F, note.gap * lines.travel()};
    const Vec2 middle = piece.spot.centre - Vec2(0, slice.y / 2 * lines.onward());
    canvas.fill(engine::Rect::around(middle, slice + Vec2(0, 1)),
                piece.key.colour.darker(std::max(piece.shade, 0.45F)));
}

/// At most one for each of the player's lanes, however dense the chart.
void Field::draw_splashes() const {
    const bool plain = frame.look.key_colour.has_value();
    std::bitset<charts::limits::lanes> splashed;
    const auto claim = [&](float lane) {
        const auto index =
            static_cast<std::size_t>(std::clamp(lane + 0.5F, 0.0F, charts::limits::lanes - 1.0F));
        const bool is_free = !splashed[index];
        splashed.set(index);
        return is_free;
    };
    for (const play::Judgement* hit = frame.play.recent.end(); hit != frame.play.recent.begin();) {
        --hit;
        const bool blast = hit->verdict == play::Verdict::mine;
        const bool best = hit->verdict == play::Verdict::tier1 && hit->part == play::NotePart::head;
        if ((best || blast) && chart.lanes.is_human(hit->note.side) && claim(hit->lane)) {
            draw_burst(canvas, {.spot = lines.spot(0, hit->lane, 0),
                                .colour = blast ? theme::coral : keys.at(hit->lane).colour,
                                .age = frame.age_of(hit->time),
                                .seed = static_cast<std::uint64_t>(hit->time.count()),
                                .strength = blast ? 1.5F : 1.15F,
                                .plain = plain});
        }
    }
    splashed.reset();
    for (const VisibleNote& note : notes.all()) {
        if (note.state == State::held && chart.lanes.is_human(note.note.side) && claim(note.lane)) {
            draw_hold_shimmer(canvas, {.spot = lines.spot(0, note.lane, 0),
                                       .colour = piece_of(note).key.colour,
                                       .age = frame.age_of(note.note.time),
                                       .seed = note.index,
                                       .plain = plain});
        }
    }
}

} // namespace tutti::playfields::funkin
