#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tutti::charts {

/// Pixels of a 1280x720 stage, y down.
struct StagePoint {
    double x = 0;
    double y = 0;
};

enum class Role : std::uint8_t { player, opponent, dancer, extra };

struct Character {
    /// Empty for a part that nobody plays.
    std::string name;
    Role role = Role::extra;
    /// Where the chart itself places the character; else the stage's spot for the role.
    std::optional<StagePoint> position;
    /// Added to the point that the camera aims at.
    std::optional<StagePoint> camera;
};

/// Who is on stage, and in which style.
struct Cast {
    /// The player, the opponent and the dancer, then any others. A side's notes are sung by the character
    /// of that index. Empty for a chart of a game that has no characters.
    std::vector<Character> characters;
    std::string stage;
    /// `normal`, `pixel`, or the name of a mod's own style.
    std::string note_style = "normal";
    /// A mod's own note atlas: a path under its `images` folder, without the extension.
    std::string note_skin;
    /// The player's copy of the game that mods borrow art from. Empty for none.
    std::filesystem::path base_game;
};

} // namespace tutti::charts
