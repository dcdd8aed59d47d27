#pragma once

#include "charts/mod/mod_files.h"
#include "game/games/funkin/cast/actor.h"
#include "game/games/funkin/skins/mod_art.h"

namespace tutti::games::funkin {

/// A mod's character as its atlas shows it, placed and timed as Psych Engine would.
class SpriteBody {
public:
    /// Throws std::runtime_error if the atlas has no frame for any animation.
    SpriteBody(const charts::mod::CharacterFile& file, const Sheet& sheet, const Mark& mark);

    /// On the stage, at rest.
    const Rect& bounds() const { return bounds_; }
    Vec2 aim() const { return aim_; }
    void draw(Canvas& canvas, const Act& act) const;

private:
    struct Animation {
        charts::mod::AnimationEntry entry;
        std::vector<engine::AtlasFrame> frames;
    };
    struct Playing {
        const Animation* animation = nullptr;
        /// Song seconds.
        float age = 0;
    };

    const Animation* find(std::string_view role, std::string_view suffix = {}) const;
    Playing performing(const Move& move) const;
    Playing idling(const Act& act) const;

    const engine::Texture* texture_;
    std::vector<Animation> animations_;
    float scale_;
    bool flipped_;
    /// Where an animation with no offset has its top left corner.
    Vec2 corner_{};
    Rect bounds_;
    Vec2 aim_{};
};

} // namespace tutti::games::funkin
