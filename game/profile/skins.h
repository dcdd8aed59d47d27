#pragma once

#include "game/games/game.h"
#include "game/playfields/look.h"

#include <filesystem>
#include <vector>

namespace tutti::profile {

/// The game whose skins come in such archives, or null.
const games::Game* game_of_skin(const std::filesystem::path& archive);

/// Where a game's skins are installed, a folder each, under `UserFolders::data`.
std::filesystem::path skins_folder(const std::filesystem::path& data, const games::Game& game);
/// By name.
std::vector<std::filesystem::path> installed_skins(const std::filesystem::path& data,
                                                   const games::Game& game);

struct Settings;

/// The settings keep an installed skin by its name, so that the data folder can move. This has its folder.
playfields::Look look_with_skin(const Settings& settings, const std::filesystem::path& data,
                                const games::Game& game);

} // namespace tutti::profile
