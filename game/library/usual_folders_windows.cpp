#include "engine/base/personal_folders.h"
#include "engine/base/win32.h"
#include "game/library/usual_folders.h"

#include <shlobj.h>

namespace tutti::library {

UserFolders usual_folders() {
    const std::filesystem::path own = win32::known_folder(FOLDERID_RoamingAppData) / "Tutti";
    return {own, own, win32::known_folder(FOLDERID_LocalAppData) / "Tutti",
            PersonalFolders::videos() / "Tutti"};
}

std::filesystem::path home_folder() {
    return win32::known_folder(FOLDERID_Profile);
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1U) != 0) {
            roots.emplace_back(std::string{letter, ':', '\\'});
        }
    }
    return roots;
}

} // namespace tutti::library
