#include "engine/base/personal_folders.h"
#include "engine/base/text.h"

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>
#include <map>

namespace tutti {
namespace {

std::filesystem::path folder_in_variable(const char* variable, const std::filesystem::path& if_unset) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : if_unset;
}

/// By their variables, from lines such as XDG_DOWNLOAD_DIR="$HOME/Téléchargements".
std::map<std::string, std::filesystem::path> translated_folders(const std::filesystem::path& home) {
    std::map<std::string, std::filesystem::path> folders;
    std::ifstream file(folder_in_variable("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs");
    for (std::string line; std::getline(file, line);) {
        if (const auto parts = split(line, '"'); line.starts_with("XDG_") && parts.size() == 3) {
            constexpr std::string_view in_home = "$HOME/";
            folders[line.substr(0, line.find('='))] =
                home / parts[1].substr(parts[1].starts_with(in_home) ? in_home.size() : 0);
        }
    }
    return folders;
}

} // namespace

std::filesystem::path PersonalFolders::videos() {
    const std::filesystem::path home = folder_in_variable("HOME", "/");
    return translated_folders(home).try_emplace("XDG_VIDEOS_DIR", home / "Videos").first->second;
}

std::vector<std::filesystem::path> PersonalFolders::named_by_system() {
    const std::filesystem::path home = folder_in_variable("HOME", "/");
    std::vector<std::filesystem::path> folders{home, "/tmp", folder_in_variable("TMPDIR", "/var/tmp")};
    for (const char* name : {"Desktop", "Documents", "Downloads", "Music", "Pictures", "Videos"}) {
        folders.push_back(home / name);
    }
    for (const auto& [variable, folder] : translated_folders(home)) {
        folders.push_back(folder);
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
