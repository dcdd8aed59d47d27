#include "engine/base/program_folder.h"
#include "game/library/usual_folders.h"

namespace tutti::library {

/// The one folder that the page keeps for the next visit.
UserFolders usual_folders() {
    return UserFolders::under(home_folder());
}

std::filesystem::path home_folder() {
    return program_folder() / "userdata";
}

std::vector<std::filesystem::path> drives() {
    return {};
}

} // namespace tutti::library
