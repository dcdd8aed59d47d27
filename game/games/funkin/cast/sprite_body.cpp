#include "game/games/funkin/cast/sprite_body.h"

#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"

#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using engine::AtlasFrame;

constexpr std::size_t most_frames = 1024;

std::vector<AtlasFrame> frames_for(const charts::mod::AnimationEntry& entry,
                                   const engine::SparrowAtlas& atlas) {
    const std::vector<AtlasFrame> all = atlas.animation(entry.prefix);
    const std::size_t wanted = entry.indices.empty() ? all.size() : entry.indices.size();
    std::vector<AtlasFrame> chosen;
    for (std::size_t step = 0; step < std::min(wanted, most_frames); ++step) {
        if (const std::size_t index = entry.indices.empty() ? step : entry.indices[step];
            index < all.size()) {
            chosen.push_back(all[index]);
        }
    }
    return chosen;
}

} // namespace

SpriteBody::SpriteBody(const charts::mod::CharacterFile& file, const Sheet& sheet, const Mark& mark)
    : texture_(sheet.texture), scale_(static_cast<float>(file.scale)),
      flipped_(file.flip_x != (mark.role == charts::Role::player)) {
    for (const charts::mod::AnimationEntry& entry : file.animations) {
        if (std::vector<AtlasFrame> frames = frames_for(entry, sheet.atlas); !frames.empty()) {
            animations_.push_back({entry, std::move(frames)});
        }
    }
    if (animations_.empty()) {
        throw std::runtime_error("its atlas has no frame for any of its animations");
    }

    // Offsets are written for an engine that scales about the middle of the atlas's first frame.
    const Vec2 position = mark.spot + Vec2(file.position.x, file.position.y);
    const Vec2 first_size = sheet.atlas.frames.front().size;
    corner_ = position + first_size * (1 - scale_) / 2.0F;
    const Animation& rest = *idling({}).animation;
    const Vec2 top_left = corner_ - Vec2(rest.entry.offset.x, rest.entry.offset.y);
    bounds_ = Rect::between(top_left, top_left + rest.frames.front().size * scale_);

    aim_ = position + first_size * scale_ / 2.0F;
    const Vec2 camera(file.camera.x, file.camera.y);
    switch (mark.role) {
    case charts::Role::player: aim_ += Vec2(-100 - camera.x, -100 + camera.y); break;
    case charts::Role::opponent: aim_ += Vec2(150, -100) + camera; break;
    default: aim_ += camera; break;
    }
}

void SpriteBody::draw(Canvas& canvas, const Act& act) const {
    Playing playing = act.move ? performing(*act.move) : Playing{};
    if (playing.animation == nullptr) {
        playing = idling(act);
    }
    const auto& [entry, frames] = *playing.animation;
    const double step = playing.age * entry.frames_per_second;
    const auto count = static_cast<double>(frames.size());
    const double shown = std::min(entry.loops ? std::fmod(step, count) : step, count - 1);
    const AtlasFrame& frame = frames[static_cast<std::size_t>(shown)];

    constexpr Colour bruised = Colour::hex(0x9C8CFF);
    const bool mimes_miss = act.move && act.move->kind == Move::Kind::miss && !entry.role.ends_with("miss") &&
                            act.move->name.empty();
    const Vec2 top_left = corner_ - Vec2(entry.offset.x, entry.offset.y);
    canvas.sprite(*texture_, frame, Rect::between(top_left, top_left + frame.size * scale_),
                  {.tint = mimes_miss ? bruised : engine::white, .flip_x = flipped_});
}

const SpriteBody::Animation* SpriteBody::find(std::string_view role, std::string_view suffix) const {
    const auto found = std::ranges::find_if(animations_, [&](const Animation& animation) {
        const std::string_view name = animation.entry.role;
        return name.size() == role.size() + suffix.size() &&
               equal_ignoring_case(name.substr(0, role.size()), role) &&
               equal_ignoring_case(name.substr(role.size()), suffix);
    });
    return found == animations_.end() ? nullptr : &*found;
}

SpriteBody::Playing SpriteBody::performing(const Move& move) const {
    constexpr std::array<std::string_view, 4> songs{"singLEFT", "singDOWN", "singUP", "singRIGHT"};
    const std::string_view song = songs.at(static_cast<std::size_t>(move.way));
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
    const double period = act.dance_beats > 0 ? act.dance_beats : (sways ? 1 : 2);
    if (sways) {
        const std::string_view side = phase_of(act.beat, 2 * period) < 0.5F ? "danceLeft" : "danceRight";
        idle = find(side, suffix) != nullptr ? find(side, suffix) : find(side);
    }
    idle = idle != nullptr ? idle : find("idle");
    idle = idle != nullptr ? idle : &animations_.front();
    const double beats = idle->entry.loops ? std::abs(act.beat) : phase_of(act.beat, period) * period;
    return {idle, static_cast<float>(beats) * act.seconds_per_beat};
}

} // namespace tutti::games::funkin
