// The page holds the files, and cannot wait for the browser's storage. So the thread that uses a file waits:
// the linker puts these in place of the C library's calls. See packaging/web/page/file-system.js.

#include "engine/platform/page/page.h"

#include <fcntl.h>
#include <wasi/api.h>

#include <cerrno>
#include <string>

namespace {

bool page_does(std::string_view service, int descriptor) {
    return tutti::engine::page::ask(service, std::to_string(descriptor)) == "true";
}

/// A read finds nothing at the end of the file, and at the end of the part that the page has at hand.
template <typename Read>
__wasi_errno_t read_patiently(__wasi_fd_t descriptor, const __wasi_size_t* count, Read read) {
    __wasi_errno_t error = read();
    while (error == 0 && *count == 0) {
        const std::string fetched = tutti::engine::page::ask("readAhead", std::to_string(descriptor));
        if (fetched != "true") {
            return fetched == "false" ? 0 : __WASI_ERRNO_IO;
        }
        error = read();
    }
    return error;
}

} // namespace

extern "C" {

decltype(__wasi_fd_read) __real___wasi_fd_read;
decltype(__wasi_fd_pread) __real___wasi_fd_pread;
int __real___syscall_openat(int folder, const char* path, int flags, void* mode);

__wasi_errno_t __wrap___wasi_fd_read(__wasi_fd_t descriptor, const __wasi_iovec_t* parts, size_t part_count,
                                     __wasi_size_t* count) {
    return read_patiently(descriptor, count,
                          [&] { return __real___wasi_fd_read(descriptor, parts, part_count, count); });
}

__wasi_errno_t __wrap___wasi_fd_pread(__wasi_fd_t descriptor, const __wasi_iovec_t* parts, size_t part_count,
                                      __wasi_filesize_t offset, __wasi_size_t* count) {
    return read_patiently(descriptor, count, [&] {
        return __real___wasi_fd_pread(descriptor, parts, part_count, offset, count);
    });
}

int __wrap___syscall_openat(int folder, const char* path, int flags, void* mode) {
    const int descriptor = __real___syscall_openat(folder, path, flags, mode);
    const bool edits = (flags & O_ACCMODE) != O_RDONLY && (flags & O_TRUNC) == 0;
    if (descriptor >= 0 && edits && !page_does("readWhole", descriptor)) {
        static_cast<void>(__wasi_fd_close(descriptor));
        return -EIO;
    }
    return descriptor;
}

int __wrap_fsync(int descriptor) {
    if (page_does("flush", descriptor)) {
        return 0;
    }
    errno = ENOSPC;
    return -1;
}
}
