#pragma once

#include "charts/mod/stage/stage.h"
#include "game/games/funkin/skins/sheet.h"
#include "game/games/funkin/stage/shot.h"
#include "game/games/game.h"

#include <vector>

namespace tutti::games::funkin {

class ModArt;
class Troupe;

/// Draws a mod's stage: its props, with the characters among them.
class Scenery {
public:
    /// Decodes every picture that the stage will show. Both must outlive it.
    Scenery(const charts::mod::Stage& stage, ModArt& art);

    /// Whether there is enough of it to stand in place of Tutti's own.
    bool fills_view() const { return fills_view_; }

    /// The props behind everyone.
    void draw_backdrop(Canvas& canvas, const Frame& frame, const Shot& shot) const;
    /// The characters, and the props between and before them.
    void draw_foreground(Canvas& canvas, const Frame& frame, const Shot& shot, const Troupe& troupe) const;

private:
    struct Art {
        /// Its first frame, or all of a plain picture. Empty for a rectangle, or a picture that is broken.
        Clip still;
        /// One for each of the prop's animations.
        std::vector<Clip> clips;
        /// Zero for what is not drawn.
        Vec2 size{};
    };

    Art load(const charts::mod::Prop& prop, ModArt& art) const;
    /// Only if it is on that plane.
    void draw_prop(Canvas& canvas, const Frame& frame, const Shot& shot, charts::mod::PropIndex index,
                   charts::mod::Plane plane) const;

    const charts::mod::Stage& stage_;
    /// One for each prop.
    std::vector<Art> art_;
    bool fills_view_ = false;
};

} // namespace tutti::games::funkin
