#include "engine/base/personal_folders.h"
#include "engine/base/text.h"

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>

namespace tutti {
namespace {

std::filesystem::path folder_in_variable(const char* variable, const std::filesystem::path& if_unset) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : if_unset;
}

} // namespace

std::vector<std::filesystem::path> PersonalFolders::named_by_system() {
    const std::filesystem::path home = folder_in_variable("HOME", "/");
    std::vector<std::filesystem::path> folders{home, "/tmp", folder_in_variable("TMPDIR", "/var/tmp")};
    for (const char* name : {"Desktop", "Documents", "Downloads", "Music", "Pictures", "Videos"}) {
        folders.push_back(home / name);
    }
    // Its lines are such as XDG_DOWNLOAD_DIR="$HOME/Téléchargements".
    std::ifstream translated(folder_in_variable("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs");
    for (std::string line; std::getline(translated, line);) {
        if (const auto parts = split(line, '"'); line.starts_with("XDG_") && parts.size() == 3) {
            constexpr std::string_view in_home = "$HOME/";
            folders.push_back(home / parts[1].substr(parts[1].starts_with(in_home) ? in_home.size() : 0));
        }
    }
    return folders;
}

bool PersonalFolders::is_root_of_drive(const std::filesystem::path& folder) {
    struct stat own {};
    struct stat above {};
    return !folder.has_relative_path() || stat(folder.c_str(), &own) != 0 ||
           stat(folder.parent_path().c_str(), &above) != 0 || own.st_dev != above.st_dev;
}

} // namespace tutti
