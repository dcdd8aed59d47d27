#include "game/games/funkin/skins/skin.h"

#include "game/games/funkin/skins/note_types.h"
#include "game/playfields/columns/ground.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"

#include <functional>
#include <utility>

namespace tutti::games::funkin {
namespace {

using columns::Field;
using State = VisibleNote::State;

/// Of a torrent, in which single notes cannot be read, only one in each note's height is drawn whole. The
/// choice goes by the note's place in the chart, so that it scrolls with the notes and does not flicker.
bool is_buried(const Field& field, const VisibleNote& note) {
    // In note heights.
    constexpr float torrent_gap = 0.2F;
    const columns::Track& track = field.track_of(note);
    const double size = track.pitch / std::abs(track.travel);
    if (note.gap >= torrent_gap * size) {
        return false;
    }
    const Viewport& viewport = field.notes.viewport();
    const charts::Scroll& scroll = field.chart.scroll;
    const double place =
        viewport.by_time ? to_seconds(note.note.time)
                         : scroll.position_of(note.note, *note.details) * scroll.scale.at(field.frame.now);
    const double heights = place / viewport.reach / size;
    return std::floor(heights) == std::floor(heights - note.gap / size);
}

bool splashes(const play::Judgement& hit) {
    return hit.verdict == play::Verdict::mine ||
           (hit.verdict == play::Verdict::tier1 && hit.part == play::NotePart::head);
}

class FunkinSkin final : public columns::NoteSkin {
public:
    FunkinSkin(const Keys& keys, const KeyArt& art) : keys_(keys), art_(art) {}

    Style style() const override {
        return {.order = {Part::holds, Part::hits, Part::receptors, Part::heads},
                .earlier_hold_on_top = true};
    }

    /// The player's strumline runs across the singers, and the more so in the middle.
    void draw_ground(const Field& field) override {
        art_.keep_clear_of(field.frame.look.key_colour);
        const columns::Track& track = field.layout.track(0);
        if (is_centred(field.layout, field.frame.look)) {
            draw_band(field, track, 0.2F, 0.5F);
        } else {
            // At the usual underlay the stage stays clear, as players of the game expect.
            columns::draw_underlay(field, track, 0.2F, 0);
        }
    }

    void draw_receptor(const Field& field, const columns::Receptor& receptor) override {
        constexpr float confirm_seconds = 0.15F;
        const play::LaneState& state = receptor.state;
        Piece piece = plain_piece(field, static_cast<float>(receptor.lane), receptor.spot);
        piece.key.colour = in_palette(piece.key.colour, field.frame.look);
        const float since_hit = field.frame.age_of(state.hit_at);
        if (state.holding || since_hit < confirm_seconds ||
            (state.down && state.hit_at >= state.pressed_at)) {
            art_.draw_receptor(field.canvas, piece, ReceptorState::confirming, since_hit);
        } else if (state.down) {
            art_.draw_receptor(field.canvas, piece, ReceptorState::pressed,
                               field.frame.age_of(state.pressed_at));
        } else {
            art_.draw_receptor(field.canvas, piece, ReceptorState::resting, 0);
        }
    }

    void draw_hold(const Field& field, const VisibleNote& hold, std::span<const Vec2> points) override {
        Piece piece = piece_of(field, hold);
        piece.key.colour = hold.note.roll ? theme::gold : piece.key.colour;
        const KeyArt* own = art_.of_type(hold.details->variant);
        (own != nullptr ? *own : art_).draw_sustain(field.canvas, piece, points);
        const Vec2 from_end = points.front() - points.back();
        const float studded = hold.note.roll ? engine::length_of(from_end) : 0;
        const float spacing = piece.spot.size / 2;
        for (int stud = 0; spacing * static_cast<float>(stud) < studded; ++stud) {
            piece.spot.centre = points.back() + from_end * (spacing * static_cast<float>(stud) / studded);
            draw_knot(field.canvas, art_, piece);
        }
    }

    void draw_node(const Field& field, const VisibleNote& hold, const charts::Node& node,
                   const Spot& spot) override {
        Piece piece = piece_of(field, hold);
        piece.spot = spot;
        draw_knot(field.canvas, art_, piece);
        if (node.kind == charts::NodeKind::flick) {
            draw_flick_mark(field.canvas, art_, piece, field.notes.seen(node.direction));
        }
    }

    /// A buried note shows as a flat slice, so a torrent costs little more than the notes that are drawn
    /// whole.
    void draw_under_heads(const Field& field) override {
        field.for_each_head([&](const VisibleNote& note) {
            if (note.state != State::held && is_buried(field, note)) {
                const Piece piece = piece_of(field, note);
                const float gap = note.gap * field.track_of(note).travel;
                field.canvas.fill(Rect::around(piece.spot.centre - Vec2(0, gap / 2),
                                               {piece.spot.size * 0.8F, std::abs(gap) + 1}),
                                  piece.key.colour.darker(std::max(piece.shade, 0.45F)));
            }
        });
    }

    void draw_head(const Field& field, const VisibleNote& note) override {
        const bool in_receptor = note.state == State::held && note.lane == std::round(note.lane);
        if (!in_receptor && !is_buried(field, note)) {
            draw_typed_head(field.canvas, art_, piece_of(field, note), note,
                            field.notes.seen(note.details->direction), field.frame.beat);
        }
    }

    void draw_hits(const Field& field) override {
        const columns::Track& track = field.layout.track(0);
        auto hits = field.latest_in_lanes(splashes);
        // They lie in order of time, and the newest goes underneath.
        std::ranges::sort(hits, std::greater<>());
        for (const play::Judgement* hit : hits) {
            if (hit != nullptr && !draw_own_splash(field, *hit)) {
                const bool blast = hit->verdict == play::Verdict::mine;
                draw_burst(field.canvas, {.spot = track.spot(hit->lane, 0),
                                          .colour = blast ? theme::coral : lane_colour(hit->lane),
                                          .age = field.frame.age_of(hit->time),
                                          .seed = static_cast<std::uint64_t>(hit->time.count()),
                                          .strength = blast ? 1.5F : 1.15F,
                                          .plain = field.is_keyed()});
            }
        }
        std::array<bool, charts::limits::lanes> shimmers{};
        for (const VisibleNote& note : field.notes.all()) {
            if (note.state == State::held && field.chart.lanes.is_human(note.note.side) &&
                !std::exchange(shimmers.at(columns::nearest_lane(note.lane, shimmers.size())), true)) {
                draw_hold_shimmer(field.canvas, {.spot = track.spot(note.lane, 0),
                                                 .colour = piece_of(field, note).key.colour,
                                                 .age = field.frame.age_of(note.note.time),
                                                 .seed = note.index,
                                                 .plain = field.is_keyed()});
            }
        }
    }

    Colour lane_colour(float lane) const override { return keys_.at(lane).colour; }

    void draw_emblem(Canvas& canvas, float lane, const Spot& spot, Paint paint) const override {
        keys_.draw_face(canvas, lane, spot, paint);
    }

private:
    Piece plain_piece(const Field& field, float lane, const Spot& spot) const {
        return {.key = keys_.at(lane),
                .spot = spot,
                .keyed = field.is_keyed(),
                .key_colour = field.frame.look.key_colour};
    }

    bool draw_own_splash(const Field& field, const play::Judgement& hit) const {
        return hit.verdict != play::Verdict::mine &&
               art_.draw_splash(
                   field.canvas, plain_piece(field, hit.lane, field.layout.track(0).spot(hit.lane, 0)),
                   field.frame.age_of(hit.time), static_cast<std::uint64_t>(hit.note.time.count() / 1000));
    }

    Piece piece_of(const Field& field, const VisibleNote& note) const {
        constexpr float spent = 0.55F;
        const Spot spot = field.spot_of(note);
        Piece piece{.key = keys_.at(note.note.hold ? field.notes.seen(note.note.lane) : note.lane),
                    .spot = spot,
                    .shade = note.state == State::dead || note.note.fake ? spent : spent * (1 - note.life),
                    .keyed = field.is_keyed(),
                    .crowded = note.gap * std::abs(field.track_of(note).travel) < spot.size / 2,
                    .key_colour = field.frame.look.key_colour};
        const bool is_routine = field.chart.lanes.shared && field.chart.lanes.sides > 1;
        piece.key.colour = note.note.kind == charts::NoteKind::mine
                               ? theme::coral.darker(0.5F)
                               : in_palette(is_routine ? colour_of_side(note.note.side) : piece.key.colour,
                                            field.frame.look);
        return piece;
    }

    const Keys& keys_;
    const KeyArt& art_;
};

} // namespace

std::unique_ptr<columns::NoteSkin> make_skin(const Keys& keys, const KeyArt& art) {
    return std::make_unique<FunkinSkin>(keys, art);
}

} // namespace tutti::games::funkin
