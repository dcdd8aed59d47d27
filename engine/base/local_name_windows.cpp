#include "engine/base/local_name.h"
#include "engine/base/text.h"
#include "engine/base/win32.h"
#include "engine/base/windows_rules.h"

namespace tutti {

std::filesystem::path local_name(std::string_view part) {
    return path_from_utf8(windows_file_name(part));
}

std::filesystem::path existing_place(const std::filesystem::path& folder, std::string_view part) {
    const std::filesystem::path place = folder / local_name(part);
    if (part == "." || part == "..") {
        return GetFileAttributesW(place.c_str()) != INVALID_FILE_ATTRIBUTES ? place : "";
    }
    WIN32_FIND_DATAW found{};
    HANDLE search =
        FindFirstFileExW(place.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    return search != INVALID_HANDLE_VALUE && FindClose(search) != 0 ? folder / found.cFileName : "";
}

std::string_view root_of(std::string_view path) {
    if (path.starts_with("//")) {
        const std::size_t end = path.find('/', path.find('/', 2) + 1);
        return path.substr(0, end == std::string_view::npos ? end : end + 1);
    }
    const bool has_drive =
        path.size() > 2 && to_lower(path[0]) >= 'a' && to_lower(path[0]) <= 'z' && path.substr(1, 2) == ":/";
    return has_drive ? path.substr(0, 3) : path.starts_with('/') ? "/" : "";
}

} // namespace tutti
