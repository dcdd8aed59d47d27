#include "engine/base/personal_folders.h"
#include "engine/base/text.h"
#include "engine/base/win32.h"

#include <shlobj.h>

#include <algorithm>

namespace tutti {

std::filesystem::path win32::known_folder(const GUID& id) {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    return SUCCEEDED(result) ? name : L"";
}

std::filesystem::path PersonalFolders::videos() {
    return win32::known_folder(FOLDERID_Videos);
}

std::vector<std::filesystem::path> PersonalFolders::named_by_system() {
    std::vector<std::filesystem::path> folders;
    for (const GUID& id :
         {FOLDERID_Profile, FOLDERID_Desktop, FOLDERID_Documents, FOLDERID_Downloads, FOLDERID_Music,
          FOLDERID_Pictures, FOLDERID_Videos, FOLDERID_RoamingAppData, FOLDERID_LocalAppData}) {
        folders.push_back(win32::known_folder(id));
    }
    for (const wchar_t* name : {L"TEMP", L"TMP", L"OneDrive"}) {
        folders.emplace_back(win32::variable(name));
    }
    return folders;
}

bool PersonalFolders::is_root_of_drive(const std::filesystem::path& folder) {
    // `//server/share` has three slashes.
    const std::string name = utf8_of(folder);
    return !folder.has_relative_path() || (name.starts_with("//") && std::ranges::count(name, '/') <= 3);
}

} // namespace tutti
