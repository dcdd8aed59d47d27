#pragma once

#include "game/library/user_folders.h"

#include <vector>

namespace tutti::library {

/// Where the platform has programs keep their users' files.
UserFolders usual_folders();

/// The top of each tree of folders, where there can be more than one.
std::vector<std::filesystem::path> drives();

} // namespace tutti::library
