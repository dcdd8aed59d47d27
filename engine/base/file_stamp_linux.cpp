#include "engine/base/file_stamp.h"

#include <sys/stat.h>

#include <cerrno>

namespace tutti {

FileStamp file_stamp(const std::filesystem::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) {
        return errno == ENOTDIR ? file_stamp(file.parent_path()) : FileStamp();
    }
    // The time of the last change of any kind, which a program cannot set back as it can that of a write.
    const auto changed =
        std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
    return {status.st_size, changed.count(), status.st_ino};
}

} // namespace tutti
