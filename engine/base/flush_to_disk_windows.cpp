#include "engine/base/flush_to_disk.h"
#include "engine/base/win32.h"

namespace tutti {

std::error_code flush_to_disk(const std::filesystem::path& path) {
    // A folder's names are in the file system's journal. A file that is in use or read-only cannot be
    // flushed.
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return win32::last_error();
    }
    if ((attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) != 0) {
        return {};
    }
    const win32::Handle file = win32::open_existing(path, GENERIC_WRITE);
    const bool done = file ? FlushFileBuffers(file.get()) != 0 : GetLastError() == ERROR_SHARING_VIOLATION;
    return done ? std::error_code() : win32::last_error();
}

} // namespace tutti
