#include "engine/base/personal_folders.h"
#include "game/library/usual_folders.h"

#include <cstdlib>

namespace tutti::library {
namespace {

std::filesystem::path folder_from(const char* variable, const std::filesystem::path& if_unset = {}) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : if_unset;
}

} // namespace

UserFolders usual_folders() {
    const std::filesystem::path home = folder_from("HOME");
    return {folder_from("XDG_CONFIG_HOME", home / ".config") / "tutti",
            folder_from("XDG_DATA_HOME", home / ".local" / "share") / "tutti",
            folder_from("XDG_CACHE_HOME", home / ".cache") / "tutti", PersonalFolders::videos() / "Tutti"};
}

std::filesystem::path home_folder() {
    return folder_from("HOME", "/");
}

std::vector<std::filesystem::path> drives() {
    return {};
}

} // namespace tutti::library
