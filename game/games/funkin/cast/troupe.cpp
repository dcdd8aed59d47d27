#include "game/games/funkin/cast/troupe.h"

#include "charts/chart.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/play/events/event_state.h"

#include <fmt/format.h>

#include <numeric>
#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using charts::Role;

constexpr std::size_t lead_count = 3;

Vec2 on_stage(charts::StagePoint point) {
    constexpr double furthest = 1e5;
    return {std::clamp(point.x, -furthest, furthest), std::clamp(point.y, -furthest, furthest)};
}

charts::mod::StageFile stage_of(const charts::Cast& cast, ModArt& art) {
    const std::filesystem::path file = art.folders().find(fmt::format("stages/{}.json", cast.stage));
    try {
        return file.empty() ? charts::mod::StageFile{} : charts::mod::read_stage_file(file);
    } catch (const std::runtime_error& error) {
        art.stand_in(fmt::format("the stage \"{:.60}\"", cast.stage), error.what());
        return {};
    }
}

} // namespace

Troupe::Troupe(const charts::Chart& chart, const Keys& keys, ModArt& art)
    : chart_(chart), keys_(keys), stage_(stage_of(chart.cast, art)) {
    const bool has_cast = !chart.cast.characters.empty();
    std::vector<charts::Character> cast = chart.cast.characters;
    if (!has_cast) {
        cast = {{"bf", Role::player}, {"dad", Role::opponent}, {"gf", Role::dancer}};
    }
    cast.resize(std::clamp(cast.size(), lead_count, most_parts));

    std::size_t hired = 0;
    const auto hire = [&](std::size_t index, const std::string& name) {
        if (index < parts_.size() && !name.empty() && !parts_[index].hidden && hired < most_actors &&
            !parts_[index].actors.contains(name)) {
            Part& part = parts_[index];
            part.actors[name] = has_cast ? make_actor(name, part.mark, art) : make_mascot(name, part.mark);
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

    // Extras are behind the leads, the last listed furthest back, and the player is in front of all.
    depth_order_.resize(parts_.size());
    std::iota(depth_order_.rbegin(), depth_order_.rend(), 0);
    std::stable_partition(depth_order_.begin(), depth_order_.end(),
                          [&](auto index) { return parts_[index].mark.role == Role::dancer; });
}

void Troupe::add_part(const charts::Character& character) {
    const std::size_t index = parts_.size();
    Part part{.mark = {.role = character.role, .lead = index < lead_count}, .first_name = character.name};
    if (part.mark.lead) {
        part.mark.spot = on_stage(stage_.spots.at(index));
        part.camera = on_stage(stage_.cameras.at(index));
        part.mark.faces_left = character.role == Role::player;
        part.hidden = stage_.hides_dancer && character.role == Role::dancer;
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
    part.absentee = make_mascot("", part.mark);
    parts_.push_back(std::move(part));
}

const Actor* Troupe::playing(std::size_t character, const Frame& frame) const {
    const Part& part = parts_[character];
    const bool directed = character < std::min(chart_.cast.characters.size(), play::directed_characters);
    const std::string_view name = directed ? frame.events.characters[character].name : part.first_name;
    auto found = part.actors.find(name);
    if (found == part.actors.end() && !name.empty()) {
        found = part.actors.find(part.first_name);
    }
    return found == part.actors.end() ? nullptr : found->second.get();
}

const Actor* Troupe::actor(Role lead, const Frame& frame) const {
    return playing(static_cast<std::size_t>(lead), frame);
}

Vec2 Troupe::aim(std::size_t character, const Frame& frame) const {
    if (character >= parts_.size()) {
        return {};
    }
    const Actor* actor = playing(character, frame);
    return (actor != nullptr ? *actor : *parts_[character].absentee).aim() + parts_[character].camera;
}

Vec2 Troupe::centre() const {
    const auto feet_of = [](const Part& part) {
        const auto first = part.actors.find(part.first_name);
        return (first != part.actors.end() ? first->second : part.absentee)->feet();
    };
    const Vec2 player = feet_of(parts_[0]);
    const Vec2 opponent = feet_of(parts_[1]);
    return {(player.x + opponent.x) / 2, std::min(player.y, opponent.y)};
}

float Troupe::zoom() const {
    // The camera draws back to take in the extras, up to a point.
    constexpr float room_per_rank = 0.3F;
    return static_cast<float>(stage_.zoom) /
           (1 + room_per_rank * std::clamp(outermost_rank_ - 0.7F, 0.0F, 3.0F));
}

void Troupe::draw(Canvas& canvas, const Frame& frame) const {
    for (const std::size_t character : depth_order_) {
        if (const Actor* actor = playing(character, frame)) {
            actor->draw(canvas, act_of(frame, chart_, keys_, character, actor->sing_steps()));
        }
    }
}

} // namespace tutti::games::funkin
