#include "engine/base/archived_file.h"
#include "engine/base/file_stamp.h"
#include "engine/base/win32.h"

namespace tutti {

FileStamp file_stamp(const std::filesystem::path& file) {
    const win32::Handle handle = win32::open_existing(file);
    if (!handle) {
        return is_archived(file) ? file_stamp(file.parent_path()) : FileStamp();
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    GetFileInformationByHandle(handle.get(), &facts);
    GetFileInformationByHandleEx(handle.get(), FileBasicInfo, &times, sizeof times);
    // A program can set the time of a write back, and FAT keeps no other.
    const LARGE_INTEGER changed = times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime;
    return {static_cast<std::int64_t>(win32::joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
            changed.QuadPart, win32::joined(facts.nFileIndexHigh, facts.nFileIndexLow)};
}

} // namespace tutti
