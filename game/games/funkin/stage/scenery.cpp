#include "game/games/funkin/stage/scenery.h"

#include "charts/mod/sheet_files.h"
#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/games/funkin/cast/troupe.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/play/events/event_state.h"
#include "game/playfields/effects/motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using charts::mod::Blend;
using charts::mod::Plane;
using charts::mod::Prop;
using charts::mod::PropIndex;

/// Of all props together.
constexpr std::size_t most_prop_clips = 4096;

bool is_lead(PropIndex prop) {
    return prop < charts::mod::lead_count;
}

engine::Filter filter_of(const Prop& prop) {
    return prop.smooth ? engine::Filter::linear : engine::Filter::nearest;
}

engine::Blend canvas_blend(Blend blend) {
    const engine::Blend otherwise = blend == Blend::screen ? engine::Blend::screen : engine::Blend::over;
    return blend == Blend::multiply ? engine::Blend::multiply : otherwise;
}

struct PropAnimation {
    int index = -1;
    /// In seconds.
    double age = 0;
};

PropAnimation animation_of(const Prop& prop, const charts::mod::Pose& pose, const Frame& frame) {
    PropAnimation playing{pose.animation, to_seconds(frame.now - pose.animation_start)};
    if (playing.age < 0) {
        // What a data file sets going runs through the countdown too.
        playing.age += 60;
    }
    if (prop.dance_beats > 0) {
        const bool on_left = frame.look.reduced_motion || phase_of(frame.beat, 2 * prop.dance_beats) < 0.5F;
        for (const char* role : {"idle", on_left ? "danceLeft" : "danceRight"}) {
            playing.index = prop.animation_named(role) < 0 ? playing.index : prop.animation_named(role);
        }
        if (playing.index >= 0 && !prop.animations[static_cast<std::size_t>(playing.index)].loops) {
            playing.age = phase_of(frame.beat, prop.dance_beats) * prop.dance_beats * 60 / frame.events.bpm;
        }
    }
    playing.age = frame.look.reduced_motion ? 0 : playing.age;
    return playing;
}

} // namespace

Scenery::Scenery(const charts::mod::Stage& stage, ModArt& art) : stage_(stage), art_(stage.props.size()) {
    for (const charts::Diagnostic& problem : stage.problems) {
        if (problem.rule != "not-played") {
            art.warn(fmt::format("{}:{}:{}: {}", utf8_of(problem.file), problem.line, problem.column,
                                 problem.message));
        }
    }
    std::vector<std::filesystem::path> smooth_pictures;
    for (const Prop& prop : stage.props) {
        if (prop.appears && prop.smooth && !prop.file.empty()) {
            smooth_pictures.push_back(prop.file);
        }
    }
    art.preload(smooth_pictures, engine::Filter::linear);

    bool is_whole = !stage.lacks_pictures && !stage.unsupported.contains("hscript");
    std::size_t clips = 0;
    // The share of the view that the largest picture covers.
    float cover = 0;
    for (std::size_t index = 0; index < stage.props.size(); ++index) {
        const Prop& prop = stage.props[index];
        try {
            if (clips += prop.appears ? prop.animations.size() : 0; clips > most_prop_clips) {
                throw std::runtime_error(
                    fmt::format("the stage has more than {} animations", most_prop_clips));
            }
            art_[index] = prop.appears ? load(prop, art) : Art();
        } catch (const std::runtime_error& error) {
            art.warn(fmt::format("the prop \"{:.60}\" is left out: {}", prop.name, error.what()));
            is_whole = false;
        }
        const charts::mod::Pose& pose = prop.pose.at({});
        const Vec2 share =
            art_[index].size * Vec2(pose.scale_x, pose.scale_y) * stage.view.at({}).zoom / stage_view;
        if (!prop.file.empty() && pose.plane == Plane::stage && pose.visible && pose.alpha > 0) {
            cover = std::max(cover, std::min(std::abs(share.x), 1.0F) * std::min(std::abs(share.y), 1.0F));
        }
    }
    fills_view_ = stage.has_scenery && (is_whole || cover >= 0.5F);

    std::vector<Vec2> sizes(art_.size());
    std::ranges::transform(art_, sizes.begin(), &Art::size);
    cloths_ = plan_cloths(stage, sizes);
    for (Cloth& cloth : cloths_) {
        art_[cloth.props.front()].cloth = &cloth;
    }
    open_behind_.reserve(art_.size() + 1);
}

Scenery::Art Scenery::load(const Prop& prop, ModArt& art) const {
    if (prop.file.empty()) {
        return {.size = {prop.size.x, prop.size.y}, .is_solid = true};
    }
    const Sheet& sheet = prop.animated ? art.sheet(prop.picture, filter_of(prop), stage_.library)
                                       : art.sheet(charts::mod::as_picture(prop.file), filter_of(prop));
    Art loaded{.still = sheet.clip("")};
    loaded.size = loaded.still.size();
    loaded.is_solid = !prop.animated && art.is_opaque(*sheet.pages().front().texture);
    for (const charts::mod::AnimationEntry& entry : prop.animations) {
        loaded.clips.push_back(sheet.clip(entry));
    }
    return loaded;
}

void Scenery::draw_backdrop(Canvas& canvas, const Frame& frame, const Shot& shot) {
    const std::vector<PropIndex>& order = stage_.order.at(stage_time(frame));
    const Props props(order.begin(), std::ranges::find_if(order, is_lead));
    // Wider than the screen, for when it shakes.
    open_behind_.assign(props.size() + 1, canvas.bounds().inset(-frame.size.x));
    for (std::size_t place = props.size(); place-- > 0;) {
        open_behind_[place] = behind(open_behind_[place + 1], frame, shot, props[place]);
    }
    if (fills_view_) {
        canvas.fill(canvas.bounds().intersection(open_behind_.front()),
                    Colour::hex(stage_.view.at(stage_time(frame)).ground));
    }
    for (std::size_t place = 0; place < props.size();) {
        const Cloth* cloth = cloth_at(canvas, props.subspan(place));
        const auto clipped = canvas.clip(open_behind_[place + (cloth != nullptr ? cloth->props.size() : 1)]);
        place += draw_first(canvas, frame, shot, props.subspan(place));
    }
}

void Scenery::draw_foreground(Canvas& canvas, const Frame& frame, const Shot& shot, const Troupe& troupe) {
    const std::vector<PropIndex>& order = stage_.order.at(stage_time(frame));
    for (Props props(std::ranges::find_if(order, is_lead), order.end()); !props.empty();) {
        if (is_lead(props.front())) {
            troupe.draw(canvas, frame, shot, static_cast<charts::Role>(props.front()));
            props = props.subspan(1);
        } else {
            props = props.subspan(draw_first(canvas, frame, shot, props));
        }
    }
    const charts::mod::View& view = stage_.view.at(stage_time(frame));
    canvas.fill(canvas.bounds(), engine::black.faded(std::clamp(1 - view.alpha, 0.0F, 1.0F)));

    const Shot screen{.aim = stage_view / 2.0F, .zoom = covering_scale(frame.size), .screen = frame.size};
    for (const Plane plane : {Plane::screen, Plane::screen_top}) {
        for (const PropIndex prop : order) {
            draw_prop(canvas, frame, screen, prop, plane);
        }
    }
    const play::OverlayState& flash = frame.events.flash;
    canvas.fill(canvas.bounds(), Colour::hex(flash.colour >> 8U, static_cast<float>(flash.opacity)));
    if (!frame.look.reduced_motion) {
        canvas.fill(canvas.bounds(), Colour::hex(view.flash_colour, view.flash));
    }
}

Rect Scenery::behind(Rect open, const Frame& frame, const Shot& shot, PropIndex index) const {
    const charts::mod::Pose& pose = stage_.props[index].pose.at(stage_time(frame));
    if (!art_[index].is_solid || !pose.visible || pose.alpha < 1 || pose.blend != Blend::normal ||
        pose.angle != 0 || pose.plane != Plane::stage) {
        return open;
    }
    const engine::Transform filmed = shot.scrolled({pose.scroll_x, pose.scroll_y}).transform();
    const Rect cover = extent_of(art_[index].size, pose).scaled(filmed.zoom).moved(filmed.translate);
    const Rect seen = open.intersection(Rect::between({}, frame.size));
    if (seen.empty() || !(cover.x <= seen.x && cover.right() >= seen.right())) {
        return open;
    }
    // In a cloth its edge is soft.
    const float soft_edge = std::max(filmed.zoom, 1.0F);
    const bool has_top = cover.y <= seen.y;
    const bool has_bottom = cover.bottom() >= seen.bottom();
    const float top = has_top ? std::max(open.y, std::floor(cover.bottom() - soft_edge)) : open.y;
    const float bottom = has_bottom ? std::min(open.bottom(), std::ceil(cover.y + soft_edge)) : open.bottom();
    return has_top && has_bottom ? Rect() : Rect::between({open.x, top}, {open.right(), bottom});
}

std::size_t Scenery::draw_first(Canvas& canvas, const Frame& frame, const Shot& shot, Props props) {
    Cloth* cloth = cloth_at(canvas, props);
    if (cloth == nullptr) {
        draw_prop(canvas, frame, shot, props.front(), Plane::stage);
        return 1;
    }
    const auto filmed = canvas.transform(shot.scrolled(cloth->scroll).transform());
    const auto in_pixels = canvas.transform({.translate = cloth->origin, .zoom = 1 / cloth->density});
    canvas.layer(cloth->layer, cloth->area(), {}, [&] {
        for (const PropIndex index : cloth->props) {
            const Vec2 shift =
                cloth->nudge(art_[index].size, stage_.props[index].pose.at({})) - cloth->origin;
            const auto placed =
                canvas.transform({.translate = shift * cloth->density, .zoom = cloth->density});
            paint_prop(canvas, frame, index, Plane::stage);
        }
    });
    return cloth->props.size();
}

Cloth* Scenery::cloth_at(const Canvas& canvas, Props props) const {
    Cloth* cloth = art_[props.front()].cloth;
    // A script may have changed the order since.
    const bool is_whole = cloth != nullptr && cloth->props.size() <= props.size() &&
                          std::ranges::equal(cloth->props, props.first(cloth->props.size()));
    return is_whole && (cloth->shown > 1 || canvas.is_software()) ? cloth : nullptr;
}

void Scenery::draw_prop(Canvas& canvas, const Frame& frame, const Shot& shot, PropIndex index,
                        Plane plane) const {
    const charts::mod::Pose& pose = stage_.props[index].pose.at(stage_time(frame));
    const auto filmed = canvas.transform(shot.scrolled({pose.scroll_x, pose.scroll_y}).transform());
    paint_prop(canvas, frame, index, plane);
}

void Scenery::paint_prop(Canvas& canvas, const Frame& frame, PropIndex index, Plane plane) const {
    const Prop& prop = stage_.props[index];
    const Art& art = art_[index];
    const charts::mod::Pose& pose = prop.pose.at(stage_time(frame));
    if (pose.plane != plane || !pose.visible || pose.alpha <= 0 || art.size.x <= 0 || art.size.y <= 0) {
        return;
    }
    const PropAnimation playing = animation_of(prop, pose, frame);
    const auto animation = static_cast<std::size_t>(playing.index);
    const bool plays = animation < art.clips.size() && !art.clips[animation].empty();
    const charts::StagePoint offset = plays ? prop.animations[animation].offset : charts::StagePoint{};

    const Vec2 hitbox = art.size * Vec2(std::abs(pose.hitbox_x), std::abs(pose.hitbox_y));
    const auto placed =
        canvas.transform({.translate = Vec2(pose.x - offset.x, pose.y - offset.y) + hitbox / 2.0F,
                          .rotation = pose.angle / 90 * engine::quarter_turn,
                          .stretch = {pose.scale_x, pose.scale_y}});
    const Colour own = Colour::hex(pose.colour);
    const Colour fill = Colour::hex(prop.fill);
    const auto blended = canvas.blend(canvas_blend(pose.blend));
    const Colour tint{own.r * fill.r, own.g * fill.g, own.b * fill.b, std::min(pose.alpha, 1.0F)};
    const engine::ImageStyle style{.tint = tint,
                                   .additive = pose.blend == Blend::add ? 1.0F : 0.0F,
                                   .flip_x = pose.flip_x,
                                   .flip_y = pose.flip_y};
    if (prop.file.empty()) {
        canvas.fill(Rect::around({}, art.size), tint, style.additive);
    } else {
        (plays ? art.clips[animation] : art.still)
            .draw(canvas, plays ? playing.age : 0, -art.size / 2.0F, {1, 1}, style);
    }
}

} // namespace tutti::games::funkin
