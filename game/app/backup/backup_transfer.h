#pragma once

#include "game/library/user_folders.h"
#include "game/ui/shell.h"

#include <filesystem>
#include <string>

/// How a backup leaves the game and comes into it, which is the platform's. For the main thread.
namespace tutti::app {

/// Gives the player a backup that has just been saved. Returns a sentence that says where it went.
std::string hand_over_backup(const std::filesystem::path& file);

/// Lets the player choose a file, which is then dropped on the window.
void pick_backup(ui::Shell& shell, const library::UserFolders& folders);

} // namespace tutti::app
