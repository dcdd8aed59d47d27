#include "engine/base/replace_file.h"

#include "engine/base/flush_to_disk.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace tutti {
namespace {

namespace fs = std::filesystem;

std::error_code write_whole(const fs::path& file, std::string_view bytes) {
    errno = 0;
    std::ofstream stream(file, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code{} : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
}

std::error_code write_then_rename(const fs::path& partial, const fs::path& target, std::string_view bytes,
                                  Durability durability) {
    std::error_code error = write_whole(partial, bytes);
    if (!error && durability == Durability::flushed) {
        error = flush_to_disk(partial);
    }
    if (!error) {
        fs::rename(partial, target, error);
    }
    if (!error && durability == Durability::flushed) {
        error = flush_to_disk(target.parent_path());
    }
    return error;
}

} // namespace

Problem replace_file(const fs::path& file, std::string_view bytes, Durability durability) {
    std::error_code error;
    // Through any link, so that the link stays one.
    const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (std::error_code unknown; fs::is_other(file, unknown)) {
        // A pipe or a device, such as /dev/stdout, is written to and never replaced.
        error = write_whole(file, bytes);
    } else if (!error) {
        fs::path partial = target;
        partial += fmt::format(".{:08x}.partial", std::random_device{}());
        error = write_then_rename(partial, target, bytes, durability);
        std::error_code ignored;
        fs::remove(partial, ignored);
    }
    return error ? Problem(fmt::format("cannot save {}: {}", utf8_of(file.filename()), error.message()))
                 : std::nullopt;
}

} // namespace tutti
