#include "game/games/dance/skin.h"

#include "game/games/dance/hold_art.h"
#include "game/games/dance/note_art.h"
#include "game/playfields/columns/ground.h"
#include "game/playfields/columns/marks.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"
#include "game/playfields/hud/hud_frame.h"

namespace tutti::games::dance {
namespace {

using columns::Field;
using columns::Receptor;
using play::Verdict;

Colour rim_of(const VisibleNote& visible) {
    if (visible.note.fake) {
        return theme::ink_faint;
    }
    const bool special =
        visible.note.skill || visible.note.kind == charts::NoteKind::ensemble || visible.details->star;
    return special ? theme::gold : theme::ink;
}

void draw_beam(const Field& field, const Receptor& receptor, Colour colour) {
    constexpr float length_in_pitches = 2.6F;
    const auto [foot, pitch] = receptor.spot;
    const Vec2 half_width(pitch * 0.47F, 0);
    const Colour light = colour.faded(0.26F * lane_light_level(field.frame, receptor.state));
    for (const float length : {length_in_pitches, -0.6F}) {
        const Vec2 tip = foot + Vec2(0, length * pitch * receptor.track.upstream());
        const auto half =
            field.canvas.clip({0, std::min(foot.y, tip.y), field.frame.size.x, std::abs(tip.y - foot.y)});
        draw_lane_light(field.canvas, field.frame, {foot - half_width, foot + half_width, light},
                        {tip - half_width, tip + half_width, light.with_alpha(0)});
    }
}

/// The face swells in the verdict's colour. Over a key colour it is a line that thins instead of fading.
void draw_flash(const Field& field, const Receptor& receptor, const Face& face) {
    constexpr float flash_seconds = 0.22F;
    const float share = share_of(field.frame.age_of(receptor.state.hit_at), flash_seconds);
    if (share >= 1) {
        return;
    }
    const float left = 1 - share;
    const Colour colour = colour_of(receptor.state.last_verdict);
    const Spot spot{receptor.spot.centre, receptor.spot.size * (1 + 0.28F * ease_out(share))};
    if (field.is_keyed()) {
        draw_face(field.canvas, face, spot, {.outline = {colour.lighter(0.5F), spot.size * 0.09F * left}});
        return;
    }
    draw_face(field.canvas, face, spot,
              {.fill = colour.lighter(0.3F * left).faded(0.85F * left * left),
               .outline = {colour.lighter(0.8F).faded(left), spot.size * 0.04F},
               .glow = {colour.faded(0.7F * left), spot.size * 0.2F},
               .additive = 0.6F});
}

bool ends_hold(const play::Judgement& judged) {
    return judged.verdict == Verdict::held || judged.verdict == Verdict::let_go;
}

bool bursts(const play::Judgement& judged) {
    return !ends_hold(judged) && judged.verdict != Verdict::miss && judged.part != play::NotePart::checkpoint;
}

void draw_hold_word(const Field& field, const play::Judgement& ending) {
    constexpr float shown_seconds = 0.55F;
    const float share = share_of(field.frame.age_of(ending.time), shown_seconds);
    if (share >= 1) {
        return;
    }
    const bool held = ending.verdict == Verdict::held;
    const columns::Track& track = field.layout.track(0);
    const float pitch = track.pitch;
    const float distance = pitch * (0.62F + 0.16F * ease_out(share)) * track.upstream();
    const auto faded = field.canvas.opacity(field.is_keyed() ? 1 : (1 - share) * 5);
    field.canvas.text(
        held ? "OK" : "NG", track.spot(ending.lane, 0).centre + Vec2(0, distance),
        {.size = std::max(pitch * 0.26F, hud_text_size * hud_scale(field.frame.size, field.frame.look)),
         .font = Font::heavy,
         .colour = held ? theme::gold.lighter(0.4F) : theme::coral,
         .align = Align::centre,
         .tracking = 0.06F,
         .outline = {theme::night, pitch * 0.03F}});
}

class DanceSkin final : public columns::NoteSkin {
public:
    explicit DanceSkin(const Pad& pad) : pad_(pad) {}

    Style style() const override {
        return {.order = {Part::receptors, Part::holds, Part::hits, Part::heads},
                .label_pitches = 0.82F,
                .label_pixels = 0};
    }

    void draw_ground(const Field& field) override {
        for (const columns::Track& track : field.layout.tracks()) {
            draw_band(field, track, 0.14F, 0.74F);
            if (pad_.is_double()) {
                columns::draw_divider(field.canvas, field.frame, track.origin.x, theme::rule.faded(0.7F));
            }
            for (int lane = 1; pad_.has_bars() && static_cast<float>(lane) < track.breadth; ++lane) {
                const float x = track.origin.x + (static_cast<float>(lane) * track.pitch - track.width() / 2);
                columns::draw_divider(field.canvas, field.frame, x, theme::rule.faded(0.4F));
            }
            if (pad_.is_pump()) {
                // Its receptors are set in one steel bar.
                field.canvas.box(
                    Rect::around(track.origin, Vec2(track.width(), track.pitch) + 0.1F * track.pitch),
                    0.16F * track.pitch,
                    {.fill = theme::rule,
                     .fill_to = theme::dusk,
                     .outline = {theme::ink_soft, 0.025F * track.pitch}});
            }
            draw_bar_lines(field, track, field.is_keyed() ? theme::rule : theme::ink_faint.faded(0.4F));
        }
    }

    void draw_receptor(const Field& field, const Receptor& receptor) override {
        constexpr float spring_seconds = 0.11F;
        const Face face = face_of(field, static_cast<float>(receptor.lane));
        const Colour accent = lane_colour(static_cast<float>(receptor.lane));
        const play::LaneState& state = receptor.state;
        const float press =
            state.down ? 1 : 1 - share_of(field.frame.age_of(state.released_at), spring_seconds);
        const float pulse = beat_pulse(field.frame.beat);
        const Spot spot{receptor.spot.centre, receptor.spot.size * (1 - 0.1F * press)};
        const Colour rim = mix(theme::ink_faint, accent, face.colour ? 0.45F : 0);
        const Colour well = mix(mix(theme::dusk, theme::rule, 0.25F + 0.6F * pulse), accent, 0.55F * press);
        draw_beam(field, receptor, accent);
        draw_face(field.canvas, face, spot,
                  {.fill = well,
                   .fill_to = well.darker(0.45F),
                   .outline = {theme::night, spot.size * 0.03F},
                   .inner_outline = {rim.lighter(0.9F * std::max(pulse, press)), spot.size * 0.04F}});
        if (face.pointer != columns::Pointer::arrow) {
            draw_direction(field.canvas, face, spot, rim);
        } else if (pad_.is_pump()) {
            draw_panel_mark(field.canvas, face, spot, mix(well, accent, 0.35F + 0.3F * pulse));
        }
    }

    void draw_hold(const Field& field, const VisibleNote& hold, std::span<const Vec2> points) override {
        holds_.draw(field, hold, points, note_colour(field, hold));
    }

    void draw_node(const Field& field, const VisibleNote& hold, const charts::Node& node,
                   const Spot& spot) override {
        const bool is_plain_end = &node == &hold.details->path.back() && node.lane == hold.note.lane;
        if (node.kind == charts::NodeKind::flick) {
            columns::draw_flick_mark(field.canvas, spot, field.notes.seen(node.direction));
        } else if (!is_plain_end) {
            draw_knot(field.canvas, spot, note_colour(field, hold));
        }
    }

    void draw_head(const Field& field, const VisibleNote& visible) override {
        // In pitches. A note this close behind another shows only its trailing half.
        constexpr float covering_gap = 0.3F;
        const columns::Track& track = field.track_of(visible);
        const Spot spot = field.spot_of(visible);
        const float gap = visible.gap * std::abs(track.travel);
        const bool covered = gap < covering_gap * track.pitch && visible.opacity == 1;
        const float hidden_until = covered ? 0.05F * track.pitch - gap : -track.pitch;
        const float showing = track.pitch - hidden_until;
        const auto clipped = field.canvas.clip(
            Rect::around(spot.centre + Vec2(0, (hidden_until + showing / 2) * track.upstream()),
                         {2 * track.pitch, showing}));

        if (visible.note.kind == charts::NoteKind::mine) {
            columns::draw_mine(field.canvas, spot, visible.details->lethal ? theme::violet : theme::coral,
                               field.frame.beat);
            return;
        }
        draw_step(field.canvas, face_of(field, visible.lane),
                  {.spot = spot,
                   .colour = note_colour(field, visible),
                   .rim = worn(rim_of(visible), visible),
                   .hollow = visible.note.kind == charts::NoteKind::lift,
                   .plain = covered || visible.note.fake,
                   .shine = beat_pulse(field.frame.beat)});
        if (visible.note.kind == charts::NoteKind::flick) {
            columns::draw_flick_mark(field.canvas, spot, field.notes.seen(visible.details->direction));
        }
    }

    void draw_hits(const Field& field) override {
        field.for_each_receptor([&](const Receptor& receptor) {
            if (receptor.state.holding) {
                draw_hold_shimmer(field.canvas,
                                  {.spot = receptor.spot,
                                   .colour = theme::gold,
                                   .age = field.frame.age_of(std::max(receptor.state.pressed_at, SongTime{})),
                                   .seed = receptor.lane,
                                   .plain = field.is_keyed()});
            }
            draw_flash(field, receptor, face_of(field, static_cast<float>(receptor.lane)));
        });
        for (const play::Judgement* judged : field.latest_in_lanes(bursts)) {
            if (judged != nullptr) {
                // The flash is the light of a step, so only a mine adds its own.
                const bool is_mine = judged->verdict == Verdict::mine;
                draw_burst(field.canvas, {.spot = field.layout.track(0).spot(judged->lane, 0),
                                          .colour = colour_of(judged->verdict),
                                          .age = field.frame.age_of(judged->time),
                                          .seed = static_cast<std::uint64_t>(judged->time.count()),
                                          .strength = is_mine ? 1.3F : 0.6F,
                                          .plain = !is_mine || field.is_keyed()});
            }
        }
        for (const play::Judgement* ending : field.latest_in_lanes(ends_hold)) {
            if (ending != nullptr) {
                draw_hold_word(field, *ending);
            }
        }
    }

    Colour lane_colour(float lane) const override { return pad_.face(lane).colour.value_or(theme::cyan); }

    void draw_emblem(Canvas& canvas, float lane, const Spot& spot, Paint paint) const override {
        draw_face(canvas, pad_.face(lane), spot, paint);
    }

private:
    Face face_of(const Field& field, float lane) const {
        Face face = pad_.face(lane);
        face.pointer = columns::pointer_of(field.frame.look);
        return face;
    }

    Colour note_colour(const Field& field, const VisibleNote& visible) const {
        const Colour own = pad_.colour_of(visible.note, field.notes.seen(visible.note.lane));
        return worn(in_palette(own, field.frame.look), visible);
    }

    const Pad& pad_;
    HoldArt holds_;
};

} // namespace

std::unique_ptr<columns::NoteSkin> make_skin(const Pad& pad) {
    return std::make_unique<DanceSkin>(pad);
}

} // namespace tutti::games::dance
