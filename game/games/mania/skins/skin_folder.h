#pragma once

#include "game/games/mania/skins/skin_ini.h"
#include "game/playfields/columns/layout.h"

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::games::mania {

/// A skin's lengths are on a screen this high.
inline constexpr float skin_screen_height = 480;
inline constexpr float usual_hit_position = 402;

/// What an osu! skin says of one key count. Reading it decodes no picture.
struct SkinFolder {
    /// Never fails: what is wrong goes into `problems`.
    SkinFolder(const std::filesystem::path& chosen, const charts::Lanes& lanes);

    /// Where its files are, which in some archives is a folder further in.
    std::filesystem::path top;
    /// Blank, and `columns` empty, if it has none for the key count.
    SkinSection section;
    /// One for each lane, in `pitch`, the mean width of a column.
    std::vector<playfields::columns::Column> columns;
    float pitch = 0;
    float narrowest = 0;
    /// Of all the columns and the gaps between them.
    float width = 0;
    /// From the top.
    float hit_position = usual_hit_position;
    /// For the player.
    std::vector<std::string> problems;
};

} // namespace tutti::games::mania
