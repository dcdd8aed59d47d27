#include "engine/base/host_clock.h"
#include "engine/base/move_over.h"
#include "engine/base/same_file.h"
#include "engine/base/win32.h"

#include <cstddef>
#include <cstring>
#include <vector>

namespace tutti {
namespace {

/// On NTFS this replaces a file even while it is open, if its readers allow its removal.
bool replace_under_readers(const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::wstring name = absolute_path(to).native();
    std::vector<std::byte> bytes(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    auto& order = *reinterpret_cast<FILE_RENAME_INFO*>(bytes.data());
    order.Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    order.FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::memcpy(bytes.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), order.FileNameLength);
    const win32::Handle file = win32::open_existing(from, DELETE);
    return file && SetFileInformationByHandle(file.get(), FileRenameInfoEx, &order,
                                              static_cast<DWORD>(bytes.size())) != 0;
}

} // namespace

std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to,
                          std::chrono::milliseconds patience) {
    const HostTime deadline = HostClock::now() + patience;
    while (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
        const std::error_code error = win32::last_error();
        const bool may_be_held =
            error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
        if (std::error_code ignored; !may_be_held || std::filesystem::is_directory(to, ignored)) {
            return error;
        }
        if (replace_under_readers(from, to)) {
            break;
        }
        if (HostClock::now() > deadline) {
            // Windows says "access is denied" for both.
            const bool is_held =
                !win32::open_existing(to, DELETE) && GetLastError() == ERROR_SHARING_VIOLATION;
            return is_held ? win32::last_error() : error;
        }
        HostClock::sleep_for(std::chrono::milliseconds(10));
    }
    return {};
}

} // namespace tutti
