#include "game/games/mania/skins/skin_font.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace tutti::games::mania {

using engine::Vec2;

SkinFont::SkinFont(const SkinSection& fonts, std::string_view use, SkinPictures& pictures)
    : overlap_(fonts.number(fmt::format("{}overlap", use), 0) * skin_screen_height / picture_screen_height) {
    const std::string_view prefix = fonts.name(fmt::format("{}prefix", use));
    std::ranges::transform(signs, pictures_.begin(), [&](char sign) {
        const std::string_view name = sign == '.'   ? "dot"
                                      : sign == '%' ? "percent"
                                                    : std::string_view(&sign, 1);
        return pictures.named(fmt::format("{}-{}", prefix.empty() ? "score" : prefix, name));
    });
    // Some skins make a sign as wide as the screen, to push the figure out of sight.
    constexpr float widest_sign = 40;
    for (const Sprite*& sign : std::span(pictures_).last(2)) {
        sign = sign != nullptr && sign->size.x <= widest_sign ? sign : nullptr;
    }
}

bool SkinFont::can_write(std::string_view text) const {
    return std::ranges::all_of(text, [&](char sign) { return picture_of(sign) != nullptr; });
}

const Sprite* SkinFont::picture_of(char sign) const {
    const std::size_t place = signs.find(sign);
    return place < pictures_.size() ? pictures_[place] : nullptr;
}

float SkinFont::width_of(char sign) const {
    const Sprite* measured = picture_of(is_digit(sign) ? '5' : sign);
    return measured != nullptr ? measured->size.x : overlap_;
}

Vec2 SkinFont::size_of(std::string_view text) const {
    float width = overlap_;
    for (const char sign : text) {
        width += width_of(sign) - overlap_;
    }
    return {std::max(width, 1.0F), picture_of('5')->size.y};
}

void SkinFont::draw(engine::Canvas& canvas, std::string_view text, const engine::Rect& area,
                    engine::Colour tint) const {
    const Vec2 zoom = area.size() / size_of(text);
    float left = 0;
    for (const char sign : text) {
        if (const Sprite* picture = picture_of(sign)) {
            const Vec2 corner = area.at(0, 0) + Vec2(left + (width_of(sign) - picture->size.x) / 2, 0) * zoom;
            picture->frames.front().draw(canvas, engine::Rect::between(corner, corner + picture->size * zoom),
                                         {.tint = tint});
        }
        left += width_of(sign) - overlap_;
    }
}

} // namespace tutti::games::mania
