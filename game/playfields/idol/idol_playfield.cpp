#include "game/playfields/idol/idol_playfield.h"

#include "game/play/events/event_state.h"
#include "game/playfields/comfort.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/colours.h"
#include "game/playfields/effects/hit_burst.h"
#include "game/playfields/effects/key_cap.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/figures/limelight.h"

#include <bit>

namespace tutti::playfields {
namespace {

using NoteState = VisibleNote::State;

/// A hold that has slipped and a fake note look half lost.
Colour dimmed(Colour colour, const VisibleNote& note) {
    const bool in_doubt = note.state == NoteState::loose || note.note.fake;
    return worn(colour, note, in_doubt ? 0.55F : 0);
}

/// Over a key colour it is only darker: a richer mint would come too near green.
Colour shade_of(Colour colour, const Look& look) {
    const Colour richer{colour.r * colour.r, colour.g * colour.g, colour.b * colour.b, colour.a};
    return look.key_colour ? colour.darker(0.2F) : mix(colour, richer, 0.75F).darker(0.04F);
}

/// Notes fade in where they appear, and out where the viewport ends.
float edge_opacity(const Frame& frame, float approach, float behind) {
    constexpr float fade_length = 0.06F;
    if (frame.look.key_colour) {
        return 1;
    }
    return std::min(share_of(1 - approach, fade_length), share_of(approach - behind, -behind / 4));
}

/// Leaves the middle of a ribbon, in another colour.
void narrow_to_core(std::span<RibbonPoint> cuts, Colour colour) {
    constexpr float margin = 0.28F;
    for (RibbonPoint& cut : cuts) {
        const Vec2 inward = (cut.right - cut.left) * margin;
        cut = {cut.left + inward, cut.right - inward, colour.faded(cut.colour.a * 0.6F)};
    }
}

/// The head of a note, wherever it is.
NoteSprite head_of(const VisibleNote& note, NoteRole role) {
    return {.owner = &note, .role = role, .is_head = true};
}

float running_seconds(const Frame& frame) {
    // Wrapped, so that a float keeps its precision all night.
    constexpr double period = 900;
    return phase_of(to_seconds(frame.now) / frame.look.rate, period) * static_cast<float>(period);
}

bool moves_the_picture(const charts::Event& event) {
    return std::ranges::any_of(event.actions, [](const charts::Action& action) {
        using namespace charts::actions;
        return !std::holds_alternative<Countdown>(action) && !std::holds_alternative<SetTempo>(action) &&
               !std::holds_alternative<SetSignature>(action) && !std::holds_alternative<Overlay>(action) &&
               !std::holds_alternative<SetScrollSpeed>(action);
    });
}

} // namespace

IdolPlayfield::IdolPlayfield(const charts::Chart& chart, const Manner& manner)
    : chart_(&chart), manner_(manner),
      lanes_stand_still_(std::ranges::none_of(chart.events, moves_the_picture)),
      performers_(manner.scenery.cast.begin(), manner.scenery.cast.end()), sprites_(chart) {
    ribbon_.reserve(max_ribbon_samples);
}

Viewport IdolPlayfield::viewport(Vec2 /*size*/, const Look& look) const {
    constexpr double shortest_approach_seconds = 0.05;
    // At this constant speed a note takes a second, about as long as on the dance playfield.
    constexpr double one_second_bpm = 360;
    constexpr double track_length = 100;

    const double usual = manner_.usual_speed;
    const NoteSpeed speed = look.speed.value_or(NoteSpeed{usual});
    const double seconds = speed.constant
                               ? one_second_bpm / speed.value
                               : std::max(approach_seconds(speed.value), shortest_approach_seconds);
    const double units_per_second =
        is_on_track(*chart_) ? track_length / approach_seconds(usual) : chart_->scroll.units_per_second;
    return {.reach = seconds * look.rate * (speed.constant ? 1 : units_per_second),
            .by_time = speed.constant,
            .behind = manner_.behind,
            .grain = manner_.grain};
}

void IdolPlayfield::draw_scenery(Canvas& canvas, const Frame& frame) {
    const Look& look = frame.look;
    has_scenery_ = true;
    // An underlay has to lie over any pictures, and one that is heavier than usual over the moving lights
    // too.
    ground_is_kept_ = chart_->backgrounds.empty() && look.underlay <= usual_underlay;
    const float half_width = half_width_of(frame.size);
    const std::uint64_t key =
        ground_is_kept_ ? 1 + std::uint64_t{std::bit_cast<std::uint32_t>(look.underlay)} : 0;
    const auto lit = canvas.light(own_stage_light(look));
    canvas.layer(still_scenery_, canvas.bounds(), {.key = key, .opaque = true}, [&] {
        {
            const auto placed = canvas.transform(stage_space(frame.size));
            manner_.scenery.still(canvas, half_width);
        }
        if (ground_is_kept_) {
            const auto undimmed = canvas.light(1);
            draw_kept_ground(canvas, frame);
        }
    });
    const auto placed = canvas.transform(stage_space(frame.size));
    const float shade = ground_is_kept_ ? underlay_opacity(look, manner_.underlay_over_cast) : 0;
    manner_.scenery.moving({.canvas = canvas,
                            .half_width = half_width,
                            .beat = danceable_beat(frame.beat, frame.events.bpm),
                            .cast = performers_,
                            .cast_light = limelight(look) * (1 - shade)});
}

std::optional<std::uint64_t> IdolPlayfield::keep_ground_with_picture(const Frame& frame) {
    ground_is_kept_ = true;
    return std::bit_cast<std::uint64_t>(std::array{hud_opacity(frame), 1 + frame.look.underlay});
}

void IdolPlayfield::draw_still_ground(Canvas& canvas, const Frame& frame) {
    const auto faded = canvas.opacity(hud_opacity(frame));
    draw_kept_ground(canvas, frame);
}

void IdolPlayfield::draw_kept_ground(Canvas& canvas, const Frame& frame) {
    draw_underlay(canvas, frame);
    if (lanes_stand_still_) {
        draw_still_lanes(canvas, frame);
    }
}

void IdolPlayfield::draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& /*notes*/) {
    const auto faded = canvas.opacity(hud_opacity(frame));
    if (!ground_is_kept_) {
        draw_underlay(canvas, frame);
    }
    if (!ground_is_kept_ || !lanes_stand_still_) {
        draw_still_lanes(canvas, frame);
    }
    has_scenery_ = ground_is_kept_ = false;
    draw_lanes(canvas, frame);
}

void IdolPlayfield::draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) {
    const std::span<const NoteSprite> sprites = sprites_.gather(notes);
    draw_key_hints(canvas, frame);
    for (const VisibleNote& visible : notes.all()) {
        if (visible.note.hold && chart_->lanes.is_human(visible.note.side)) {
            draw_ribbon(canvas, frame, notes, visible);
        }
    }
    for (const NoteSprite& sprite : sprites) {
        // In a crowd the links would hide the notes.
        if (sprite.partner != nullptr && sprite.owner->gap > 2 * manner_.grain) {
            const auto faded =
                canvas.opacity(sprite.owner->opacity * edge_opacity(frame, sprite.approach, manner_.behind));
            draw_link(canvas, frame, sprite);
        }
    }
    // Under the notes, so that one hit never hides the next.
    draw_shimmers(canvas, frame, sprites);
    draw_bursts(canvas, frame, notes);
    for (const NoteSprite& sprite : sprites) {
        draw_sprite(canvas, frame, sprite);
    }
}

Colour IdolPlayfield::note_colour(const NoteSprite& sprite, const Look& look) const {
    const charts::Note& note = sprite.owner->note;
    if (sprite.role == NoteRole::mine) {
        return theme::coral;
    }
    if (sprite.role == NoteRole::finale) {
        return theme::gold;
    }
    if (chart_->lanes.shared && chart_->lanes.sides > 1) {
        return in_palette(colour_of_side(note.side), look);
    }
    return in_palette(note.roll ? theme::violet : usual_colour(sprite), look);
}

void IdolPlayfield::draw_ribbon(Canvas& canvas, const Frame& frame, const VisibleNotes& notes,
                                const VisibleNote& hold) {
    constexpr float sample_step = 1.0F / 48;
    constexpr float roll_waves = 12;
    const bool keyed = frame.look.key_colour.has_value();
    const bool held = hold.state == NoteState::held;
    const Colour own_colour = note_colour(head_of(hold, NoteRole::hold_head), frame.look);
    const Colour colour = dimmed(own_colour, hold);
    const float body = held ? 0.8F + 0.07F * sway(running_seconds(frame), 0.3) : 0.55F;
    const Colour fill =
        keyed ? colour.darker(1 - body) : dimmed(shade_of(own_colour, frame.look), hold).faded(body);
    const engine::RibbonStyle style{
        .edge = {colour.lighter(held ? 0.7F : 0.2F), 10 * theme::scale_of(frame.size)}};

    const auto faded = canvas.opacity(hold.opacity);
    const auto samples = notes.ribbon(hold, hold.note.roll ? sample_step / 3 : sample_step);
    for_each_run(samples, [&](std::span<const RibbonSample> run) {
        ribbon_.clear();
        for (const RibbonSample& sample : run) {
            // A roll's edge is wavy, to tell it from a hold by shape.
            const float pinch = hold.note.roll ? 0.8F + 0.2F * sway(sample.approach * roll_waves, 1) : 1;
            const Cut edges = cut(frame.size, sample.lane, sample.approach,
                                  manner_.ribbon_width * frame.look.note_size * pinch);
            ribbon_.push_back(
                {edges.left, edges.right, fill.faded(edge_opacity(frame, sample.approach, manner_.behind))});
        }
        canvas.ribbon(ribbon_, style);
        if (held) {
            narrow_to_core(ribbon_, colour.lighter(0.8F));
            draw_ribbon_glow(canvas, ribbon_);
        }
    });
}

void IdolPlayfield::draw_sprite(Canvas& canvas, const Frame& frame, const NoteSprite& sprite) const {
    constexpr float cycle_seconds = 0.45F;
    const VisibleNote& owner = *sprite.owner;
    const auto spot_at = [&](float approach) {
        return spot(frame.size, frame.look, 0, sprite.lane, approach);
    };
    Spot place = spot_at(sprite.approach);
    place.size *= frame.look.note_size;
    const Vec2 onward = spot_at(sprite.approach - owner.gap).centre - place.centre;
    const bool follows_closely = sprite.is_head && owner.gap < 1;
    const float room = follows_closely ? engine::length_of(onward) : frame.size.y;
    const bool lost = owner.state == NoteState::dead || owner.note.fake;

    const Cut across = cut(frame.size, sprite.lane, 0, 1);
    const Vec2 rightward = across.right - across.left;
    const auto faded = canvas.opacity(owner.opacity * edge_opacity(frame, sprite.approach, manner_.behind));
    draw_note(canvas,
              {.sprite = sprite,
               .spot = place,
               .lane_width = 1 / frame.look.note_size,
               .shape = frame.look.note_shape,
               .colour = dimmed(note_colour(sprite, frame.look), owner),
               .shade = dimmed(shade_of(note_colour(sprite, frame.look), frame.look), owner),
               .highlight = dimmed(engine::white, owner),
               .luminous = !lost && !frame.look.key_colour && room > place.size * 0.4F,
               .cycle = phase_of(running_seconds(frame), cycle_seconds),
               .heading = std::atan2(rightward.y, rightward.x) + engine::quarter_turn},
              room);
}

void IdolPlayfield::draw_shimmers(Canvas& canvas, const Frame& frame,
                                  std::span<const NoteSprite> sprites) const {
    constexpr int most_with_light = 4;
    int drawn = 0;
    for (const NoteSprite& sprite : sprites) {
        if (sprite.is_head && sprite.owner->state == NoteState::held && drawn < chart_->lanes.count) {
            ++drawn;
            draw_hold_shimmer(canvas, {.spot = spot(frame.size, frame.look, 0, sprite.lane, 0),
                                       .colour = note_colour(sprite, frame.look),
                                       .age = running_seconds(frame),
                                       .seed = sprite.owner->index << 20U,
                                       .squash = manner_.burst_squash,
                                       .plain = frame.look.key_colour || drawn > most_with_light});
        }
    }
}

void IdolPlayfield::draw_bursts(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) const {
    constexpr int most_with_light = 4;

    // Bursts closer together than this in one lane would only add up to white.
    constexpr float least_seconds_apart = 0.09F;
    std::array<float, charts::limits::lanes> youngest_allowed{};
    int drawn = 0;
    for (const play::Judgement* hit = frame.play.recent.end(); hit != frame.play.recent.begin();) {
        --hit;
        const float age = frame.age_of(hit->time);
        const bool exploded = hit->verdict == play::Verdict::mine;
        const bool bursts = is_hit(hit->verdict) || hit->verdict == play::Verdict::held || exploded;
        const auto lane = static_cast<std::size_t>(std::clamp(hit->lane, 0.0F, charts::limits::lanes - 1.0F));
        if (!bursts || age >= burst_seconds || hit->part == play::NotePart::checkpoint ||
            !chart_->lanes.is_human(hit->note.side) || age < youngest_allowed[lane]) {
            continue;
        }
        youngest_allowed[lane] = drawn < most_with_light ? age + least_seconds_apart : burst_seconds;
        const VisibleNote note{.note = hit->note, .details = &chart_->details_of(hit->note)};
        NoteSprite sprite = head_of(note, hit->flick ? NoteRole::flick : role_of(hit->note));
        sprite.direction = notes.seen(note.details->direction);
        sprite.skill = hit->skill;
        const bool clean = hit->verdict <= play::Verdict::tier2 || !is_hit(hit->verdict);
        const float strength = hit->part == play::NotePart::knot || !clean ? 0.65F : 1;
        ++drawn;
        draw_burst(canvas, {.spot = spot(frame.size, frame.look, 0, hit->lane, 0),
                            .colour = note_colour(sprite, frame.look),
                            .age = age,
                            .seed = static_cast<std::uint64_t>(hit->time.count()) + lane,
                            .strength = sprite.role == NoteRole::finale ? 3 : strength,
                            .squash = manner_.burst_squash,
                            .plain = frame.look.key_colour || drawn > most_with_light});
    }
}

void IdolPlayfield::draw_key_hints(Canvas& canvas, const Frame& frame) const {
    for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
        const Spot place =
            spot(frame.size, frame.look, 0, static_cast<float>(lane), manner_.key_hint_approach);
        draw_key_hint(canvas, frame, lane, place.centre, place.size * 0.8F);
    }
}

} // namespace tutti::playfields
