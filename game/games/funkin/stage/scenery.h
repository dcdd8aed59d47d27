#pragma once

#include "charts/mod/stage/stage.h"
#include "game/games/funkin/skins/sheet.h"
#include "game/games/funkin/stage/cloth.h"
#include "game/games/funkin/stage/shot.h"
#include "game/games/game.h"

#include <span>
#include <vector>

namespace tutti::games::funkin {

class ModArt;
class Troupe;

/// Draws a mod's stage: its props, with the characters among them.
class Scenery {
public:
    /// Decodes every picture that the stage will show. Both must outlive it.
    Scenery(const charts::mod::Stage& stage, ModArt& art);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    /// Whether there is enough of it to stand in place of Tutti's own.
    bool fills_view() const { return fills_view_; }

    /// The props behind everyone.
    void draw_backdrop(Canvas& canvas, const Frame& frame, const Shot& shot);
    /// The characters, and the props between and before them.
    void draw_foreground(Canvas& canvas, const Frame& frame, const Shot& shot, const Troupe& troupe);

private:
    struct Art {
        /// Its first frame, or all of a plain picture. Empty for a rectangle, or a picture that is broken.
        Clip still;
        /// One for each of the prop's animations.
        std::vector<Clip> clips;
        /// Zero for what is not drawn.
        Vec2 size{};
        /// It is a rectangle, or a plain picture with no clear pixel.
        bool is_solid = false;
        /// The one that starts with it.
        Cloth* cloth = nullptr;
    };
    using Props = std::span<const charts::mod::PropIndex>;

    Art load(const charts::mod::Prop& prop, ModArt& art) const;
    /// What is left to see of `open`, a part of the screen, behind a prop.
    Rect behind(Rect open, const Frame& frame, const Shot& shot, charts::mod::PropIndex index) const;
    /// Draws the first of `props` on the stage's plane, with the rest of its cloth. Returns how many that is.
    std::size_t draw_first(Canvas& canvas, const Frame& frame, const Shot& shot, Props props);
    /// The cloth that `props` start with, if there is one worth showing.
    Cloth* cloth_at(const Canvas& canvas, Props props) const;
    /// Only if it is on that plane.
    void draw_prop(Canvas& canvas, const Frame& frame, const Shot& shot, charts::mod::PropIndex index,
                   charts::mod::Plane plane) const;
    /// In stage pixels.
    void paint_prop(Canvas& canvas, const Frame& frame, charts::mod::PropIndex index,
                    charts::mod::Plane plane) const;

    const charts::mod::Stage& stage_;
    /// One for each prop.
    std::vector<Art> art_;
    std::vector<Cloth> cloths_;
    /// For each place in the backdrop's order: the part of the screen that the props from there on leave
    /// open.
    std::vector<Rect> open_behind_;
    bool fills_view_ = false;
};

} // namespace tutti::games::funkin
