#pragma once

#include "charts/cast.h"

#include <array>
#include <filesystem>

/// The JSON files in which a mod describes its characters and stages, as Psych Engine writes them.
namespace tutti::charts::mod {

struct AnimationEntry {
    /// What it is for: `idle`, `singLEFT`, `hey`.
    std::string role;
    /// How the names of its frames start in the atlas.
    std::string prefix;
    double frames_per_second = 24;
    bool loops = false;
    /// Which of those frames, in which order. Empty for all.
    std::vector<std::size_t> indices;
    /// Subtracted from the character's position.
    StagePoint offset;
};

/// `characters/NAME.json`.
struct CharacterFile {
    /// Under `images`, without the extension.
    std::string image;
    double scale = 1;
    /// Added to the stage's spot.
    StagePoint position;
    StagePoint camera;
    bool flip_x = false;
    bool smooth = true;
    /// Sixteenth notes that it holds a pose for.
    double sing_steps = 4;
    std::string icon;
    /// 0xRRGGBB.
    std::optional<std::uint32_t> health_colour;
    std::vector<AnimationEntry> animations;
};

/// `stages/NAME.json`. The defaults are the usual stage's.
struct StageFile {
    /// The top left corners of the player, the opponent and the dancer.
    std::array<StagePoint, 3> spots{{{770, 100}, {100, 100}, {400, 130}}};
    /// Added to where the camera aims for each.
    std::array<StagePoint, 3> cameras{};
    double zoom = 0.9;
    bool hides_dancer = false;
};

/// Both throw std::runtime_error with the file, the place and the cause. Numbers are brought into a range
/// that can be drawn.
CharacterFile read_character_file(const std::filesystem::path& file);
StageFile read_stage_file(const std::filesystem::path& file);

} // namespace tutti::charts::mod
