#pragma once

#include "charts/mod/animation.h"
#include "charts/mod/mod_folders.h"

namespace tutti::charts::mod {

/// The engine that a file was written for. Each places and mirrors a picture in a way of its own.
enum class Dialect : std::uint8_t { psych, vslice, codename };

/// A character, from any engine's file.
struct CharacterFile {
    Dialect dialect = Dialect::psych;
    /// For `find_sheet`.
    std::string image;
    double scale = 1;
    /// Added to the stage's spot, and to the camera's aim.
    StagePoint position;
    StagePoint camera;
    bool flip_x = false;
    /// Codename's: its poses and offsets were made for the player's side.
    bool made_for_player = false;
    bool smooth = true;
    /// Sixteenth notes that it holds a pose for.
    double sing_steps = 4;
    /// From one step of its idling to the next, where the file says.
    std::optional<double> dance_beats;
    /// Empty if it goes by the character's name.
    std::string icon;
    bool smooth_icon = true;
    bool flip_icon = false;
    /// 0xRRGGBB.
    std::optional<std::uint32_t> health_colour;
    std::vector<AnimationEntry> animations;
};

/// Empty if neither the mod nor the base game has one.
std::filesystem::path find_character_file(const ModFolders& folders, std::string_view name);

/// The contents tell the dialect. Throws std::runtime_error with the file, the place and the cause.
CharacterFile read_character_file(const std::filesystem::path& file);

/// Mods leave a part empty by naming a character that does not exist.
bool is_nobody(const ModFolders& folders, std::string_view name);

/// Whether it has Lua or HScript of its own, which Tutti does not run.
bool has_script(const ModFolders& folders, std::string_view name);

/// Whether its file can be read and its picture is there. No picture is opened.
bool has_character(const ModFolders& folders, std::string_view name);

} // namespace tutti::charts::mod
