#pragma once

#include "charts/mod/character.h"
#include "game/games/funkin/cast/actor.h"
#include "game/games/funkin/skins/mod_art.h"

namespace tutti::games::funkin {

/// A mod's character as its sheets show it, placed and timed as its engine would.
class SpriteBody {
public:
    /// Throws std::runtime_error if its sheet is missing or broken, or has no frame for any animation.
    SpriteBody(const charts::mod::CharacterFile& file, ModArt& art, const Mark& mark);

    /// As `Actor` has them. A V-Slice character's own offsets move its picture away from its feet.
    Vec2 aim() const { return aim_; }
    Vec2 feet() const { return feet_; }
    void draw(Canvas& canvas, const Act& act) const;

private:
    struct Animation {
        std::string role;
        Clip clip;
        /// In stage pixels.
        Vec2 offset{};
    };
    struct Playing {
        const Animation* animation = nullptr;
        /// Song seconds.
        double age = 0;
    };

    void add_animations(const charts::mod::CharacterFile& file, ModArt& art, const Sheet& sheet);
    void place(const charts::mod::CharacterFile& file, Vec2 first_size, const Mark& mark);

    const Animation* find(std::string_view role, std::string_view suffix = {}) const;
    Playing performing(const Move& move) const;
    Playing idling(const Act& act) const;
    /// What follows an animation that has ended, if anything does.
    Playing held(const Playing& playing) const;

    std::vector<Animation> animations_;
    float scale_;
    std::optional<double> dance_beats_;
    /// Each frame is mirrored in its own box.
    bool flipped_ = false;
    /// The whole is mirrored about this x, offsets and all.
    std::optional<float> mirror_;
    /// Its left pose stands for right, and its right for left.
    bool crossed_ = false;
    /// Where an animation with no offset has its top left corner.
    Vec2 corner_{};
    Vec2 feet_{};
    Vec2 aim_{};
};

} // namespace tutti::games::funkin
