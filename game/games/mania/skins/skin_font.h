#pragma once

#include "game/games/mania/skins/skin_pictures.h"

#include <array>
#include <string_view>

namespace tutti::games::mania {

/// A skin's figures, a picture each. Digits are all as far apart, so that a number stands still as it counts.
class SkinFont {
public:
    /// `use` starts its keys in `[Fonts]`. The pictures must outlive it.
    SkinFont(const SkinSection& fonts, std::string_view use, SkinPictures& pictures);

    /// Whether it has a picture for each sign. The rest need all ten digits.
    bool can_write(std::string_view text) const;
    bool has_digits() const { return can_write(signs.substr(0, 10)); }
    /// In the skin's lengths, and never 0.
    engine::Vec2 size_of(std::string_view text) const;
    /// Stretched to fill `area`.
    void draw(engine::Canvas& canvas, std::string_view text, const engine::Rect& area,
              engine::Colour tint = engine::white) const;

private:
    static constexpr std::string_view signs = "0123456789.%";

    const Sprite* picture_of(char sign) const;
    float width_of(char sign) const;

    std::array<const Sprite*, signs.size()> pictures_{};
    float overlap_;
};

} // namespace tutti::games::mania
