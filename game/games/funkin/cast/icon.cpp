#include "game/games/funkin/cast/icon.h"

#include "engine/graphics/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tutti::games::funkin {

std::string Icon::image_of(std::string_view icon, const ModArt& art) {
    for (const std::string& image : {fmt::format("icons/{}", icon), fmt::format("icons/icon-{}", icon),
                                     fmt::format("icons/{}/icon", icon)}) {
        if (art.has_picture(image)) {
            return image;
        }
    }
    return {};
}

Icon::Icon(std::string_view image, const charts::mod::CharacterFile& owner, ModArt& art)
    : flipped_(owner.flip_icon) {
    const engine::Filter filter = owner.smooth_icon ? engine::Filter::linear : engine::Filter::nearest;
    const Sheet& sheet = art.sheet(image, filter);
    texture_ = sheet.pages().front().texture;
    const engine::SparrowAtlas& atlas = sheet.pages().front().atlas;
    if (atlas.frames.empty()) {
        throw std::runtime_error("it has no frames");
    }
    const engine::AtlasFrame& first = atlas.frames.front();
    if (first.name.empty()) {
        const float count = std::max(std::round(first.size.x / first.size.y), 1.0F);
        const Vec2 size = first.size / Vec2(count, 1);
        for (std::size_t mood = 0; mood < faces_.size(); ++mood) {
            const auto place = static_cast<float>(mood);
            faces_[mood] = {
                {.source = {place < count ? place * size.x : 0, 0, size.x, size.y}, .size = size}};
        }
        return;
    }
    using Frames = std::vector<engine::AtlasFrame>;
    const auto face = [&](std::initializer_list<std::string_view> names, const Frames& otherwise) {
        for (const std::string_view name : names) {
            if (Frames frames = atlas.animation(name); !frames.empty()) {
                return frames;
            }
        }
        return otherwise;
    };
    const Frames calm = face({"idle", "neutral", "normal"}, {first});
    faces_ = {calm, face({"losing", "lose"}, calm), face({"winning", "win"}, calm)};
}

void Icon::draw(Canvas& canvas, Mood mood) const {
    // Icons leave a wide margin around the face.
    constexpr float extent = 1.2F;
    constexpr double frames_per_second = 24;
    const std::vector<engine::AtlasFrame>& frames = faces_.at(static_cast<std::size_t>(mood.kind));
    const engine::AtlasFrame& face =
        frames[static_cast<std::size_t>(std::abs(mood.seconds) * frames_per_second) % frames.size()];
    canvas.sprite(*texture_, face, Rect::around({}, Vec2(face.size.x / face.size.y, 1) * extent),
                  {.flip_x = flipped_});
}

} // namespace tutti::games::funkin
