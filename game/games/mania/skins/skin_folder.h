#pragma once

#include "game/games/mania/keys.h"
#include "game/games/mania/skins/skin_ini.h"
#include "game/playfields/columns/layout.h"

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::games::mania {

/// A skin's lengths are on a screen this high.
inline constexpr float skin_screen_height = 480;
inline constexpr float usual_hit_position = 402;

/// Where a skin's files are, which in some archives is a folder further in.
std::filesystem::path top_of_skin(const std::filesystem::path& folder);

/// What an osu! skin says of one key count. Reading it decodes no picture.
struct SkinFolder {
    static constexpr double latest_version = 2.7;

    /// Never fails: what is wrong goes into `problems`.
    SkinFolder(const std::filesystem::path& chosen, const charts::Lanes& lanes);

    std::filesystem::path top;
    SkinSection general;
    /// Of the format, which decides some defaults.
    double version = latest_version;
    /// Blank, and `columns` empty, if it has none for the key count.
    SkinSection section;
    /// One for each lane, in `pitch`, the mean width of a column.
    std::vector<playfields::columns::Column> columns;
    /// The stage, or the two that it is split into, in the same terms.
    std::vector<playfields::columns::Column> stages;
    /// Of the pictures that each column has if it names none.
    std::vector<Keys::Kind> kinds;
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
