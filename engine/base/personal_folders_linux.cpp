#include "engine/base/personal_folders.h"
#include "engine/base/text.h"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

namespace tutti {
namespace {

std::filesystem::path folder_in_variable(const char* variable, const std::filesystem::path& if_unset) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? value : if_unset;
}

bool is_root_of_drive(const std::filesystem::path& folder) {
    struct stat own {};
    struct stat above {};
    return !folder.has_relative_path() || stat(folder.c_str(), &own) != 0 ||
           stat(folder.parent_path().c_str(), &above) != 0 || own.st_dev != above.st_dev;
}

} // namespace

PersonalFolders::PersonalFolders() {
    const auto add = [this](const std::filesystem::path& folder) {
        std::error_code missing;
        if (std::filesystem::path real = std::filesystem::canonical(folder, missing); !missing) {
            named_.push_back(std::move(real));
        }
    };
    const std::filesystem::path home = folder_in_variable("HOME", "/");
    add(home);
    while (!named_.empty() && named_.back().has_relative_path()) {
        named_.push_back(named_.back().parent_path());
    }
    // An absolute name stands for itself.
    for (const char* name : {"Desktop", "Documents", "Downloads", "Music", "Pictures", "Videos", "/tmp"}) {
        add(home / name);
    }
    add(folder_in_variable("TMPDIR", "/var/tmp"));
    // Its lines are such as XDG_DOWNLOAD_DIR="$HOME/Téléchargements".
    std::ifstream translated(folder_in_variable("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs");
    for (std::string line; std::getline(translated, line);) {
        if (const auto parts = split(line, '"'); line.starts_with("XDG_") && parts.size() == 3) {
            constexpr std::string_view in_home = "$HOME/";
            add(home / parts[1].substr(parts[1].starts_with(in_home) ? in_home.size() : 0));
        }
    }
}

bool PersonalFolders::contains(const std::filesystem::path& folder) const {
    // These names count anywhere, as on another system's drive. The last ones are drives in the cloud.
    constexpr std::array<std::string_view, 7> names{"desktop",      "documents", "downloads", "dropbox",
                                                    "google drive", "nextcloud", "onedrive"};
    const std::string name = to_lower(utf8_of(folder.filename()));
    const std::filesystem::path above = folder.parent_path();
    return std::ranges::count(names, name) > 0 || above == "/home" || above.filename() == "Users" ||
           std::ranges::count(named_, folder) > 0 || is_root_of_drive(folder);
}

} // namespace tutti
