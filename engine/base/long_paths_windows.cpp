// Lets the standard library reach paths of more than 259 characters. Nothing calls into this file by name:
// cmake/Windows.cmake has it linked into every program.

#include "engine/base/win32.h"

#include <dirent.h>
#include <winternl.h>

#include <cerrno>
#include <cwchar>

namespace {

/// The manifest's `longPathAware` sets this bit only where an administrator has changed the registry. Go's
/// runtime sets it in the same way.
[[gnu::constructor]] void allow_long_paths() {
    constexpr std::size_t flags_offset = 3;
    constexpr BYTE is_long_path_aware = 0x80;
    reinterpret_cast<BYTE*>(NtCurrentTeb()->ProcessEnvironmentBlock)[flags_offset] |= is_long_path_aware;
}

struct FolderSearch : _WDIR {
    std::unique_ptr<void, decltype(&FindClose)> handle{nullptr, FindClose};
    WIN32_FIND_DATAW found{};
    bool has_found = false;
};

} // namespace

// These replace MinGW's, which copy the folder's name into 260 characters, and list another if it is longer.

_WDIR* _wopendir(const wchar_t* folder) {
    const DWORD attributes = GetFileAttributesW(folder);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return nullptr;
    }
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        errno = ENOTDIR;
        return nullptr;
    }
    auto search = std::make_unique<FolderSearch>();
    HANDLE handle =
        FindFirstFileExW((std::filesystem::path(folder) / "*").c_str(), FindExInfoBasic, &search->found,
                         FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (handle != INVALID_HANDLE_VALUE) {
        search->handle.reset(handle);
        search->has_found = true;
    } else if (GetLastError() != ERROR_FILE_NOT_FOUND) {
        // Only the root of an empty drive lacks even `.`.
        errno = EACCES;
        return nullptr;
    }
    return search.release();
}

_wdirent* _wreaddir(_WDIR* stream) {
    auto& search = *static_cast<FolderSearch*>(stream);
    if (!search.has_found) {
        return nullptr;
    }
    std::wcscpy(search.dd_dir.d_name, search.found.cFileName);
    search.has_found = FindNextFileW(search.handle.get(), &search.found) != 0;
    return &search.dd_dir;
}

int _wclosedir(_WDIR* stream) {
    delete static_cast<FolderSearch*>(stream);
    return 0;
}
