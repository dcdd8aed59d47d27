#include "game/playfields/scene.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/comfort.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace {

/// In whole pixels, so that still layers are copied and not filtered.
Vec2 shake_of(const Frame& frame, const play::LayerState& layer) {
    const play::ShakeState& whole = frame.events.shake;
    const Vec2 shake = Vec2(whole.x + layer.shake.x, whole.y + layer.shake.y) * (frame.size.y / 720);
    return {std::round(shake.x), std::round(shake.y)};
}

/// The two strips of the screen that a picture leaves bare when it is moved.
std::array<Rect, 2> uncovered_by(Vec2 shift, Vec2 screen) {
    return {{{shift.x > 0 ? 0 : screen.x + shift.x, 0, std::abs(shift.x), screen.y},
             {0, shift.y > 0 ? 0 : screen.y + shift.y, screen.x, std::abs(shift.y)}}};
}

Colour colour_of(const play::OverlayState& overlay) {
    return Colour::hex(overlay.colour >> 8U, static_cast<float>(overlay.opacity));
}

void draw_overlays(Canvas& canvas, const Frame& frame) {
    if (frame.events.vignette.opacity > 0) {
        canvas.vignette(colour_of(frame.events.vignette));
    }
    if (frame.events.noise.opacity > 0) {
        canvas.noise(colour_of(frame.events.noise), to_seconds(frame.now));
    }
}

} // namespace

Scene::Scene(std::shared_ptr<const charts::Song> song, std::size_t chart, const play::RuleSet& rules,
             MakePlayfield make_playfield, const Scene* before)
    : song_(std::move(song)), chart_(song_->charts.at(chart)), events_(chart_),
      playfield_(make_playfield(*song_, chart_, before != nullptr ? before->playfield_.get() : nullptr)),
      backgrounds_(song_->art, chart_, before != nullptr ? &before->backgrounds_ : nullptr), notes_(chart_),
      hud_(*song_, chart_, rules) {}

void Scene::draw(Canvas& canvas, const Moment& moment) {
    const Look& look = moment.look;
    play::EventState events = events_.at(moment.now);
    if (look.reduced_motion) {
        calm(events);
        calm(calmed_ = moment.play);
    }
    // Characters still sing when all else is calm.
    const Frame lively{moment.now, canvas.size(), moment.play,     events,
                       look,       events.beat,   moment.key_hint, moment.least_hud_scale};
    const Frame frame = look.reduced_motion
                            ? Frame{lively.now, lively.size, calmed_,         events,
                                    look,       calm_beat,   lively.key_hint, lively.least_hud_scale}
                            : lively;

    Viewport viewport = playfield_->viewport(frame.size, look);
    viewport.ahead = 1 - look.lane_cover;
    notes_.update(frame.now, frame.play, viewport, look.mirror);

    if (look.key_colour) {
        canvas.fill(canvas.bounds(), *look.key_colour);
        canvas.keep_clear_of(*look.key_colour);
    } else {
        backgrounds_.prepare(frame, moment.exact);
        draw_stage(canvas, frame, lively);
    }

    // Only a game with a camera bops its interface on every bar; any obeys a chart's own pulses.
    const bool has_camera = playfield_->has_camera();
    const engine::Transform hud_motion{
        .translate = shake_of(frame, events.hud),
        .zoom = static_cast<float>(events.hud_zoom + events.hud.pulse + (has_camera ? events.hud.bop : 0)),
        .pivot = frame.size / 2.0F};
    field_motion_ = hud_motion;
    field_motion_.zoom *= has_camera ? 1 : static_cast<float>(events.fov);
    const auto under = [&](const engine::Transform& motion, auto draw_part) {
        const auto moved = canvas.transform(motion);
        draw_part();
    };

    under(field_motion_, [&] { playfield_->draw_ground(canvas, frame, notes_); });
    if (look.touch_zones && !look.key_colour) {
        playfield_->draw_touch_zones(canvas, frame);
    }
    // Under the notes, so that nothing in it hides one.
    under({.translate = hud_motion.translate}, [&] {
        hud_parts_.draw(canvas, [&] { hud_.draw(canvas, frame, lively, *playfield_, moment.progress); });
    });
    under(field_motion_, [&] {
        playfield_->draw_field(canvas, frame, notes_);
        draw_cover_edge(canvas, frame);
    });
    if (!look.key_colour) {
        backgrounds_.draw_in_front(canvas);
        draw_overlays(canvas, frame);
    }
}

Spot Scene::moved(const Spot& spot) const {
    const engine::Transform& motion = field_motion_;
    return {(spot.centre - motion.pivot) * motion.zoom + motion.pivot + motion.translate,
            spot.size * motion.zoom};
}

std::vector<std::string> Scene::warnings() const {
    std::vector<std::string> all = playfield_->warnings();
    std::ranges::move(backgrounds_.warnings(), std::back_inserter(all));
    return all;
}

void Scene::draw_stage(Canvas& canvas, const Frame& frame, const Frame& performance) {
    const auto dimmed = canvas.light(background_light(frame.look));
    const Vec2 shake = shake_of(frame, frame.events.stage);
    for (const Rect& edge : uncovered_by(shake, frame.size)) {
        if (!edge.empty()) {
            const auto clipped = canvas.clip(edge);
            draw_backdrop(canvas, frame);
        }
    }
    const double pulse = playfield_->has_camera() ? 0 : std::max(frame.events.stage.pulse, 0.0);
    const auto moved = canvas.transform(
        {.translate = shake, .zoom = static_cast<float>(1 + pulse), .pivot = frame.size / 2.0F});
    draw_backdrop(canvas, frame);
    playfield_->draw_performers(canvas, performance);
}

void Scene::draw_cover_edge(Canvas& canvas, const Frame& frame) const {
    if (frame.look.lane_cover <= 0) {
        return;
    }
    const auto edge_at = [&](float lane) {
        return playfield_->spot(frame.size, frame.look, 0, lane, 1 - frame.look.lane_cover).centre;
    };
    for (int lane = chart_.lanes.hidden_at_edges; lane < chart_.lanes.count - chart_.lanes.hidden_at_edges;
         ++lane) {
        const auto middle = static_cast<float>(lane);
        canvas.line(edge_at(middle - 0.4F), edge_at(middle + 0.4F), 3 * theme::scale_of(frame.size),
                    {.fill = theme::ink_soft});
    }
}

void Scene::draw_backdrop(Canvas& canvas, const Frame& frame) {
    if (!backgrounds_.hides_scenery()) {
        playfield_->draw_scenery(canvas, frame);
    }
    backgrounds_.draw_behind(canvas, frame, *playfield_);
}

} // namespace tutti::playfields
