#pragma once

#include "engine/graphics/sparrow_atlas.h"
#include "game/games/funkin/keys.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tutti::charts {
struct Chart;
}
namespace tutti::engine {
class Texture;
}

namespace tutti::games::funkin {

class ModArt;

/// One picture or animation of a mod's note skin. With no frames, Tutti's own art is drawn.
struct KeySprite {
    const engine::Texture* texture = nullptr;
    std::vector<engine::AtlasFrame> frames;
    float frames_per_second = 24;
    /// Of one of the sheet's pixels, in distances between keys.
    float scale = 1;
    float alpha = 1;
    /// For a sheet whose channels are masks.
    std::optional<engine::Palette> palette;

    bool empty() const { return frames.empty(); }
};

struct KeySprites {
    KeySprite head;
    KeySprite hold;
    KeySprite hold_end;
    /// By `ReceptorState`.
    std::array<KeySprite, 3> receptor;
    /// None is empty.
    std::vector<KeySprite> splashes;
};

struct ModSkin {
    /// One for each lane.
    std::vector<KeySprites> keys;
    /// What the mod lacks is drawn as pixel art.
    bool is_pixel = false;
};

/// What the chart's mod has of a note skin. What is missing or broken leaves a warning in `art`.
ModSkin load_mod_skin(const charts::Chart& chart, ModArt& art);
/// For those of the chart's types of note that have a sheet of their own.
std::map<std::string, ModSkin> load_type_skins(const charts::Chart& chart, ModArt& art);

} // namespace tutti::games::funkin
