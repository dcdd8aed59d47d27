#include "game/games/funkin/cast/icon.h"

#include "engine/graphics/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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
    const auto face = [&](std::initializer_list<std::string_view> names,
                          const engine::AtlasFrame& otherwise) {
        for (const std::string_view name : names) {
            if (const auto frames = sheet.pages().front().atlas.animation(name); !frames.empty()) {
                return frames.front();
            }
        }
        return otherwise;
    };
    const Clip all = sheet.clip("");
    if (all.empty() || all.is_puppet()) {
        return;
    }
    calm_ = *all.still_at(0).frame;
    losing_ = calm_;
    if (calm_.name.empty()) {
        const float faces = std::max(std::round(calm_.size.x / calm_.size.y), 1.0F);
        calm_.size.x /= faces;
        calm_.source.width = calm_.size.x;
        losing_ = calm_;
        losing_.source.x = faces > 1 ? calm_.size.x : 0;
    } else {
        calm_ = face({"idle", "neutral", "normal"}, calm_);
        losing_ = face({"losing", "lose"}, calm_);
    }
}

void Icon::draw(Canvas& canvas, bool losing) const {
    // Icons leave a wide margin around the face.
    constexpr float extent = 1.2F;
    const engine::AtlasFrame& face = losing ? losing_ : calm_;
    canvas.sprite(*texture_, face, Rect::around({}, Vec2(face.size.x / face.size.y, 1) * extent),
                  {.flip_x = flipped_});
}

} // namespace tutti::games::funkin
