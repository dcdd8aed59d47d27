#include "game/library/user_folders.h"

#include <cstdlib>

namespace tutti::library {
namespace {

std::filesystem::path folder_from(const char* variable, const std::filesystem::path& if_unset = {}) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : if_unset;
}

UserFolders platform_folders() {
#if defined(_WIN32)
    const std::filesystem::path roaming = folder_from("APPDATA") / "Tutti";
    return {roaming, roaming, folder_from("LOCALAPPDATA") / "Tutti"};
#elif defined(__APPLE__)
    const std::filesystem::path library = folder_from("HOME") / "Library";
    const std::filesystem::path support = library / "Application Support" / "Tutti";
    return {support, support, library / "Caches" / "Tutti"};
#else
    const std::filesystem::path home = folder_from("HOME");
    return {folder_from("XDG_CONFIG_HOME", home / ".config") / "tutti",
            folder_from("XDG_DATA_HOME", home / ".local" / "share") / "tutti",
            folder_from("XDG_CACHE_HOME", home / ".cache") / "tutti"};
#endif
}

} // namespace

UserFolders user_folders() {
    const std::filesystem::path home = folder_from("TUTTI_HOME");
    return home.empty() ? platform_folders() : UserFolders::under(home);
}

std::filesystem::path home_folder() {
    return folder_from("HOME", folder_from("USERPROFILE", "/"));
}

} // namespace tutti::library
