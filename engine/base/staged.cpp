#include "engine/base/staged.h"

#include "engine/base/flush_to_disk.h"
#include "engine/base/move_over.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>

namespace tutti {

namespace fs = std::filesystem;

namespace {

bool is_staging_name(std::string_view name) {
    return name.size() == std::string_view(".tutti-01234567.part").size() && name.starts_with(".tutti-") &&
           name.ends_with(".part");
}

/// Removes what a crash left. Anything that changed within a day may be another Tutti's work in hand.
void clear_abandoned(const fs::path& folder) {
    const auto abandoned_before = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unknown;
        if (is_staging_name(utf8_of(entry->path().filename())) &&
            entry->last_write_time(unknown) < abandoned_before && !unknown) {
            fs::remove_all(entry->path(), unknown);
        }
    }
}

} // namespace

Staged::Staged(fs::path place)
    : place_(std::move(place)),
      hidden_(place_.parent_path() / fmt::format(".tutti-{:08x}.part", std::random_device()())) {}

Staged::~Staged() {
    std::error_code ignored;
    fs::remove_all(hidden_, ignored);
}

std::error_code Staged::write(const std::function<void(std::ostream&)>& content) {
    return write_file(hidden_, content);
}

std::error_code Staged::commit(Durability durability) {
    return commit_as(place_, durability);
}

std::error_code Staged::commit_as(const fs::path& place, Durability durability) {
    std::error_code ignored;
    const fs::file_status old = fs::symlink_status(place, ignored);
    if (fs::is_other(old)) {
        return std::make_error_code(std::errc::file_exists);
    }
    const bool flushes = durability == Durability::flushed;
    std::error_code error = flushes ? flush_whole(hidden_) : std::error_code{};
    if (!error && fs::is_regular_file(old) && fs::is_regular_file(hidden_, ignored)) {
        fs::permissions(hidden_, old.permissions() & fs::perms::all, ignored);
    }
    if (!error) {
        error =
            flushes ? move_over(hidden_, place) : move_over(hidden_, place, std::chrono::milliseconds(100));
    }
    if (error) {
        // Windows removes no read-only file.
        fs::permissions(hidden_, fs::perms::owner_write, fs::perm_options::add, ignored);
    }
    if (error || !flushes) {
        return error;
    }
    // Listing a folder costs little beside a flush, but too much for what is saved all the time.
    const fs::path folder = place.has_parent_path() ? place.parent_path() : ".";
    clear_abandoned(folder);
    return flush_to_disk(folder);
}

std::error_code flush_whole(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
             entry.increment(error)) {
            if (const std::error_code failure = flush_to_disk(entry->path())) {
                return failure;
            }
        }
    }
    return error ? error : flush_to_disk(path);
}

std::error_code write_file(const fs::path& file, const std::function<void(std::ostream&)>& content) {
    errno = 0;
    std::ofstream stream(file, std::ios::binary);
    if (stream) {
        content(stream);
        stream.close();
    }
    return stream ? std::error_code{} : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
}

} // namespace tutti
