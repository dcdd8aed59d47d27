#pragma once

#include "game/games/game.h"

#include <filesystem>

namespace tutti::games::mania {

/// An osu! skin's hit samples, and its sound of a broken combo.
SkinSoundFiles skin_sound_files(const std::filesystem::path& skin);

} // namespace tutti::games::mania
