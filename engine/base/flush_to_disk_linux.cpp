// POSIX. The standard library has no way to wait for the disk.

#include "engine/base/flush_to_disk.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace tutti {

std::error_code flush_to_disk(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return {errno, std::generic_category()};
    }
    // EINVAL is a file system that has nothing to flush.
    const int failure = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return {failure, std::generic_category()};
}

} // namespace tutti
