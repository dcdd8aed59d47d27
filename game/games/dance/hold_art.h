#pragma once

#include "game/games/game.h"
#include "game/playfields/columns/field.h"

#include <vector>

namespace tutti::games::dance {

/// Draws the bodies of holds: smooth with a round end, or saw-toothed for a roll.
class HoldArt {
public:
    HoldArt();

    void draw(const columns::Field& field, const VisibleNote& hold, std::span<const Vec2> points,
              Colour colour);

private:
    void add_cut(Vec2 centre, float half_width);
    /// The cuts between two points of a roll. Its teeth are counted from `tail_y`, so they scroll with it.
    void add_teeth(Vec2 from, Vec2 to, float tail_y, float half_width);
    void add_cap(Vec2 end, float way, float half_width, bool pointed);
    /// Makes the cuts a line along their middle.
    void narrow_cuts(float half_width, Colour colour);

    std::vector<RibbonPoint> cuts_;
};

} // namespace tutti::games::dance
