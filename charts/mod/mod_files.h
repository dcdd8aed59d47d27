#pragma once

#include "charts/cast.h"

#include <array>
#include <filesystem>

/// The JSON files in which a mod describes its stages, as Psych Engine writes them.
namespace tutti::charts::mod {

/// `stages/NAME.json`. The defaults are the usual stage's.
struct StageFile {
    /// The top left corners of the player, the opponent and the dancer.
    std::array<StagePoint, 3> spots{{{770, 100}, {100, 100}, {400, 130}}};
    /// Added to where the camera aims for each.
    std::array<StagePoint, 3> cameras{};
    double zoom = 0.9;
    bool hides_dancer = false;
};

/// Throws std::runtime_error with the file, the place and the cause. Numbers are brought into a range
/// that can be drawn.
StageFile read_stage_file(const std::filesystem::path& file);

} // namespace tutti::charts::mod
