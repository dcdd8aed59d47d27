#include "game/games/funkin/cast/sprite_body.h"

#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using charts::mod::Dialect;

/// Tutti has no game-over scene, and these often have large sheets of their own.
bool is_death(std::string_view role) {
    return to_lower(role).find("death") != std::string::npos;
}

} // namespace

SpriteBody::SpriteBody(const charts::mod::CharacterFile& file, ModArt& art, const Mark& mark)
    : scale_(static_cast<float>(file.scale)), dance_beats_(file.dance_beats) {
    const Sheet& sheet =
        art.sheet(file.image, file.smooth ? engine::Filter::linear : engine::Filter::nearest);
    add_animations(file, art, sheet);
    if (animations_.empty()) {
        throw std::runtime_error("its atlas has no frame for any of its animations");
    }
    place(file, sheet.first_size(), mark);
}

void SpriteBody::add_animations(const charts::mod::CharacterFile& file, ModArt& art, const Sheet& sheet) {
    const engine::Filter filter = file.smooth ? engine::Filter::linear : engine::Filter::nearest;
    std::vector<const Sheet*> pool{&sheet};
    for (const charts::mod::AnimationEntry& entry : file.animations) {
        Clip clip;
        if (!entry.image.empty() && !is_death(entry.role)) {
            try {
                pool.push_back(&art.sheet(entry.image, filter));
                clip = pool.back()->clip(entry);
            } catch (const std::runtime_error& error) {
                art.warn(fmt::format("an animation is left out: {}", error.what()));
            }
        }
        for (auto other = pool.begin(); other != pool.end() && clip.empty(); ++other) {
            clip = (*other)->clip(entry);
        }
        if (!clip.empty()) {
            const Vec2 offset =
                Vec2(entry.offset.x, entry.offset.y) * (file.dialect == Dialect::psych ? 1 : scale_);
            animations_.push_back({entry.role, std::move(clip), offset});
        }
    }
}

void SpriteBody::place(const charts::mod::CharacterFile& file, Vec2 first_size, const Mark& mark) {
    const bool is_player = mark.role == charts::Role::player;
    const Animation& rest = *idling({}).animation;
    const Rect figure = rest.clip.bounds().scaled(scale_);
    const Vec2 own_offset(file.position.x, file.position.y);
    const Vec2 camera(file.camera.x, file.camera.y);
    const Vec2 position = mark.spot + own_offset;
    flipped_ = file.flip_x != is_player;

    if (file.dialect == Dialect::vslice) {
        // V-Slice adds the offsets to the position, and again as it draws. Mods are laid out for that.
        corner_ = position + own_offset * scale_ - figure.at(0, 0);
        feet_ = mark.spot + figure.size() * Vec2(0.5F, 1);
        aim_ = position + figure.size() / 2.0F + camera;
    } else {
        // These engines scale about the middle of the sheet's first frame.
        corner_ = position + first_size * (1 - scale_) / 2.0F;
        aim_ = position + (rest.clip.is_puppet() ? figure.centre() : first_size * scale_ / 2.0F) + camera;
        if (is_player) {
            aim_ += Vec2(file.dialect == Dialect::psych ? -100 - 2 * camera.x : -100, -100);
        } else if (mark.role == charts::Role::opponent || file.dialect == Dialect::codename) {
            aim_ += Vec2(150, -100);
        }
        feet_ = corner_ - rest.offset + figure.at(0.5F, 1);
    }

    crossed_ = file.dialect == Dialect::codename && file.made_for_player != is_player;
    if (rest.clip.is_puppet() && flipped_) {
        // A puppet's poses share one origin and have no boxes.
        mirror_ = corner_.x - rest.offset.x + figure.centre().x;
        flipped_ = false;
    } else if (crossed_ && !rest.clip.is_puppet()) {
        mirror_ = mark.spot.x + first_size.x / 2;
        flipped_ = !flipped_;
        feet_.x = 2 * *mirror_ - feet_.x;
    }
}

void SpriteBody::draw(Canvas& canvas, const Act& act) const {
    Playing playing = act.move ? performing(*act.move) : Playing{};
    if (playing.animation == nullptr) {
        playing = idling(act);
    }
    constexpr Colour bruised = Colour::hex(0x9C8CFF);
    const bool mimes_miss = act.move && act.move->kind == Move::Kind::miss &&
                            !playing.animation->role.ends_with("miss") && act.move->name.empty();
    const auto [animation, age] = held(playing);
    const auto mirrored =
        canvas.transform({.translate = {2 * mirror_.value_or(0), 0}, .stretch = {mirror_ ? -1 : 1, 1}});
    animation->clip.draw(canvas, age, corner_ - animation->offset, Vec2(scale_),
                         {.tint = mimes_miss ? bruised : engine::white, .flip_x = flipped_});
}

const SpriteBody::Animation* SpriteBody::find(std::string_view role, std::string_view suffix) const {
    const auto found = std::ranges::find_if(animations_, [&](const Animation& animation) {
        const std::string_view name = animation.role;
        return name.size() == role.size() + suffix.size() &&
               equal_ignoring_case(name.substr(0, role.size()), role) &&
               equal_ignoring_case(name.substr(role.size()), suffix);
    });
    return found == animations_.end() ? nullptr : &*found;
}

SpriteBody::Playing SpriteBody::performing(const Move& move) const {
    constexpr std::array<std::string_view, 4> songs{"singLEFT", "singDOWN", "singUP", "singRIGHT"};
    const auto way = static_cast<std::size_t>(move.way);
    const bool is_sideways = move.way == Way::left || move.way == Way::right;
    const std::string_view song = songs.at(crossed_ && is_sideways ? songs.size() - 1 - way : way);
    const Animation* found = move.name.empty() ? nullptr : find(move.name);
    const auto or_else = [&](std::string_view role, std::string_view suffix = {}) {
        found = found != nullptr ? found : find(role, suffix);
    };
    if (move.kind == Move::Kind::hey) {
        or_else("hey");
        or_else("cheer");
    } else if (move.kind != Move::Kind::sing) {
        or_else(song, move.kind == Move::Kind::miss ? "miss" : "-alt");
    }
    if (move.kind != Move::Kind::hey || move.name.empty()) {
        or_else(song);
    }
    return {found, move.age};
}

SpriteBody::Playing SpriteBody::idling(const Act& act) const {
    // `idle-alt` also means `danceLeft-alt` and `danceRight-alt`.
    const std::string_view asked = act.idle_animation;
    const std::string_view suffix = asked.starts_with("idle") ? asked.substr(4) : "";
    const Animation* idle = asked.empty() ? nullptr : find(asked);
    const bool sways = idle == nullptr && find("danceLeft") != nullptr && find("danceRight") != nullptr;
    double period = act.dance_beats > 0 ? act.dance_beats : dance_beats_.value_or(sways ? 1 : 2);
    if (sways) {
        const bool goes_left = period == 0 || phase_of(act.beat, 2 * period) < 0.5F;
        const std::string_view side = goes_left ? "danceLeft" : "danceRight";
        idle = find(side, suffix) != nullptr ? find(side, suffix) : find(side);
    }
    idle = idle != nullptr ? idle : find("idle");
    idle = idle != nullptr ? idle : &animations_.front();
    if (idle->clip.loops() || period == 0 || !std::isfinite(idle->clip.seconds())) {
        return {idle, std::abs(act.beat) * act.seconds_per_beat};
    }
    if (!sways) {
        // It starts again on the first of its beats that finds it ended.
        period *= std::ceil(idle->clip.seconds() / act.seconds_per_beat / period);
    }
    return {idle, phase_of(act.beat, period) * period * act.seconds_per_beat};
}

SpriteBody::Playing SpriteBody::held(const Playing& playing) const {
    const Animation& first = *playing.animation;
    if (first.clip.loops() || playing.age < first.clip.seconds()) {
        return playing;
    }
    const Animation* next = find(first.role, "-loop");
    next = next != nullptr ? next : find(first.role, "-hold");
    return next != nullptr ? Playing{next, playing.age - first.clip.seconds()} : playing;
}

} // namespace tutti::games::funkin
