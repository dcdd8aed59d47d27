#pragma once

#include "charts/mod/character.h"
#include "game/games/funkin/cast/actor.h"
#include "game/games/funkin/skins/mod_art.h"

#include <array>
#include <vector>

namespace tutti::games::funkin {

/// A mod's faces for the health bar: squares in a row, or an animation for each mood.
class Icon {
public:
    /// The name that the mod has the icon's picture under. Empty if it has none.
    static std::string image_of(std::string_view icon, const ModArt& art);

    /// Throws std::runtime_error if the picture is missing or broken.
    Icon(std::string_view image, const charts::mod::CharacterFile& owner, ModArt& art);

    /// As `Actor::draw_icon`.
    void draw(Canvas& canvas, Mood mood) const;

private:
    const engine::Texture* texture_ = nullptr;
    /// The frames of each `Mood::Kind`, which loop.
    std::array<std::vector<engine::AtlasFrame>, 3> faces_;
    bool flipped_;
};

} // namespace tutti::games::funkin
