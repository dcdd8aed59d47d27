#include "game/games/funkin/cast/troupe.h"

#include "charts/chart.h"
#include "charts/mod/character.h"
#include "engine/graphics/canvas.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/play/events/event_state.h"

#include <algorithm>
#include <utility>

namespace tutti::games::funkin {
namespace {

using charts::Role;
using charts::mod::lead_count;

Vec2 on_stage(charts::StagePoint point) {
    constexpr double furthest = 1e5;
    return {std::clamp(point.x, -furthest, furthest), std::clamp(point.y, -furthest, furthest)};
}

} // namespace

Troupe::Troupe(const charts::Chart& chart, const Keys& keys, const charts::mod::Stage& stage, ModArt& art)
    : chart_(chart), keys_(keys), stage_(stage) {
    std::vector<charts::Character> cast = chart.cast.characters;
    if (cast.empty()) {
        cast = {{"bf", Role::player}, {"dad", Role::opponent}, {"gf", Role::dancer}};
    }
    cast.resize(std::clamp(cast.size(), lead_count, most_parts));

    std::size_t hired = 0;
    const auto hire = [&](std::size_t index, const std::string& name) {
        if (index < parts_.size() && !name.empty() && !parts_[index].hidden && hired < most_actors &&
            !parts_[index].actors.contains(name)) {
            parts_[index].actors[name] = cast_as(name, parts_[index], art);
            ++hired;
        }
    };
    for (const charts::Character& character : cast) {
        add_part(character);
        hire(parts_.size() - 1, character.name);
    }
    for (const charts::Event& event : chart.events) {
        for (const charts::Action& action : event.actions) {
            if (const auto* change = std::get_if<charts::actions::SetCharacter>(&action)) {
                hire(static_cast<std::size_t>(change->character), change->name);
            }
        }
    }
}

void Troupe::add_part(const charts::Character& character) {
    const std::size_t index = parts_.size();
    Part part{.mark = {.role = character.role, .lead = index < lead_count}, .first_name = character.name};
    if (part.mark.lead) {
        part.mark.spot = on_stage(stage_.spots.at(index).place);
        part.camera = on_stage(stage_.spots.at(index).camera);
        part.scale = stage_.spots.at(index).scale;
        part.mark.faces_left = character.role == Role::player;
        part.hidden = stage_.hides(index);
    } else {
        // Extras line up outward from the singers: with the one whose role they share, or on the emptier
        // side.
        constexpr Vec2 spacing{240, -28};
        const Vec2 right = parts_[0].mark.spot;
        const Vec2 left = parts_[1].mark.spot;
        const auto extras = std::span(parts_).subspan(lead_count);
        const auto on_right =
            std::ranges::count_if(extras, [&](const Part& other) { return other.mark.spot.x > right.x; });
        const auto on_left = std::ssize(extras) - on_right;
        const bool goes_right =
            character.role == Role::player || (character.role != Role::opponent && on_right <= on_left);
        const auto rank = static_cast<float>(1 + (goes_right ? on_right : on_left));
        outermost_rank_ = std::max(outermost_rank_, rank);
        part.mark.faces_left = goes_right;
        part.mark.spot = (goes_right ? right : left) + Vec2(goes_right ? rank : -rank, 1) * spacing;
    }
    if (character.position) {
        part.mark.spot = on_stage(*character.position);
    }
    part.camera += on_stage(character.camera.value_or(charts::StagePoint{}));
    part.absentee = place(make_mascot("", part.mark), part, true);
    parts_.push_back(std::move(part));
}

Troupe::Placed Troupe::cast_as(const std::string& name, const Part& part, ModArt& art) const {
    if (chart_.cast.characters.empty()) {
        return place(make_mascot(name, part.mark), part, true);
    }
    if (charts::mod::is_nobody(art.folders(), name)) {
        return {};
    }
    const bool is_mascot = !charts::mod::has_character(art.folders(), name);
    Placed placed = place(make_actor(name, part.mark, art), part, is_mascot);
    placed.lacks_seat =
        !is_mascot && part.mark.role == Role::dancer && charts::mod::has_script(art.folders(), name);
    return placed;
}

Troupe::Placed Troupe::place(std::unique_ptr<Actor> actor, const Part& part, bool is_mascot) const {
    const Vec2 feet = actor->feet();
    // A stage that places feet has the camera's whole offset, and counts from the middle of the body.
    constexpr Vec2 mascot_middle{0, -200};
    const Vec2 reach = stage_.spots_are_feet && is_mascot ? mascot_middle : actor->aim() - feet;
    const Vec2 shift = stage_.spots_are_feet ? part.mark.spot - feet : Vec2();
    Vec2 aim = feet + shift + reach * part.scale + part.camera;
    if (!stage_.spots_are_feet && stage_.unsupported.contains("hscript")) {
        // The script may have moved the character, so the stage's offset is not trusted to cut off its feet.
        const float half_view = stage_view.y / 2 / stage_.view.at({}).zoom;
        aim.y = std::max(aim.y, feet.y + std::min(reach.y * part.scale, -half_view));
    }
    return {std::move(actor), shift, aim};
}

const Troupe::Placed* Troupe::playing(std::size_t character, const Frame& frame) const {
    const Part& part = parts_[character];
    const bool directed = character < std::min(chart_.cast.characters.size(), play::directed_characters);
    const std::string_view name = directed ? frame.events.characters[character].name : part.first_name;
    auto found = part.actors.find(name);
    if (found == part.actors.end() && !name.empty()) {
        found = part.actors.find(part.first_name);
    }
    return found == part.actors.end() || !found->second.actor ? nullptr : &found->second;
}

const charts::mod::Pose& Troupe::pose_of(std::size_t character, const Frame& frame) const {
    return character < lead_count ? stage_.props[character].pose.at(stage_time(frame)) : unmoved_;
}

const Actor* Troupe::actor(Role lead, const Frame& frame) const {
    const Placed* placed = playing(static_cast<std::size_t>(lead), frame);
    return placed != nullptr ? placed->actor.get() : nullptr;
}

Vec2 Troupe::aim(std::size_t character, const Frame& frame) const {
    if (character >= parts_.size()) {
        return {};
    }
    const Placed* placed = playing(character, frame);
    const charts::mod::Pose& pose = pose_of(character, frame);
    return (placed != nullptr ? *placed : parts_[character].absentee).aim + Vec2(pose.x, pose.y);
}

Vec2 Troupe::centre() const {
    const auto feet_of = [&](std::size_t lead) {
        const Part& part = parts_[lead];
        const auto first = part.actors.find(part.first_name);
        const charts::mod::Pose& pose = stage_.props[lead].pose.at({});
        return (first != part.actors.end() && first->second.actor ? first->second : part.absentee).feet() +
               Vec2(pose.x, pose.y);
    };
    const Vec2 player = feet_of(0);
    const Vec2 opponent = feet_of(1);
    return {(player.x + opponent.x) / 2, std::min(player.y, opponent.y)};
}

float Troupe::zoom(const Frame& frame) const {
    // The camera draws back to take in the extras, up to a point; but a mod's scenery has edges.
    const float room_per_rank = stage_.has_scenery ? 0 : 0.3F;
    return stage_.view.at(frame.look.reduced_motion ? -time_limit : frame.now).zoom /
           (1 + room_per_rank * std::clamp(outermost_rank_ - 0.7F, 0.0F, 3.0F));
}

void Troupe::draw(Canvas& canvas, const Frame& frame, const Shot& shot, Role lead) const {
    // The last listed is furthest back.
    for (std::size_t extra = parts_.size() - 1; extra >= lead_count; --extra) {
        if (lead == (parts_[extra].mark.role == Role::dancer ? Role::dancer : Role::opponent)) {
            draw_part(canvas, frame, shot, extra);
        }
    }
    draw_part(canvas, frame, shot, static_cast<std::size_t>(lead));
}

void Troupe::draw_seat(Canvas& canvas, const Placed& dancer, double beat) const {
    // She is upstage of the singers, and her legs hang over the seat's front.
    constexpr float upstage = 50;
    constexpr float legs = 130;
    constexpr float least_drop = 80;
    constexpr float most_drop = 280;
    if (const float drop = centre().y - upstage - dancer.feet().y; drop >= least_drop) {
        const float down = std::min(drop, most_drop);
        const auto placed = canvas.transform({.translate = dancer.actor->feet() + Vec2(0, down)});
        draw_boom_box(canvas, down + legs, beat);
    }
}

void Troupe::draw_part(Canvas& canvas, const Frame& frame, const Shot& shot, std::size_t character) const {
    const Placed* placed = playing(character, frame);
    const charts::mod::Pose& pose = pose_of(character, frame);
    if (placed == nullptr || !pose.visible) {
        return;
    }
    Act act = act_of(frame, chart_, keys_, character, placed->actor->sing_steps());
    constexpr float cue_seconds = 0.6F;
    const auto age = static_cast<float>(to_seconds(frame.now - pose.animation_start));
    if (pose.animation >= 0 && age >= 0 && age < cue_seconds && !act.move) {
        act.move =
            move_named(stage_.props[character].animations[static_cast<std::size_t>(pose.animation)].role);
        if (act.move) {
            act.move->age = age;
            act.move->left = cue_seconds - age;
        }
    }
    const auto filmed = canvas.transform(shot.scrolled({pose.scroll_x, pose.scroll_y}).transform());
    const auto moved = canvas.transform({.translate = placed->shift + Vec2(pose.x, pose.y),
                                         .zoom = parts_[character].scale,
                                         .rotation = pose.angle / 90 * engine::quarter_turn,
                                         .pivot = placed->actor->feet(),
                                         .stretch = {pose.scale_x, pose.scale_y}});
    const auto faded = canvas.opacity(std::clamp(pose.alpha, 0.0F, 1.0F));
    if (placed->lacks_seat) {
        draw_seat(canvas, *placed, act.beat);
    }
    placed->actor->draw(canvas, act);
}

} // namespace tutti::games::funkin
