#include "game/library/songs/installed_files.h"

#include "engine/base/flush_to_disk.h"
#include "engine/base/text.h"
#include "game/library/songs/real_path.h"

#include <fmt/format.h>

#include <fstream>
#include <set>
#include <string>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

/// What comes before a file's name on its line.
std::string stamp_words(const fs::path& file) {
    std::error_code ignored;
    return fmt::format("{} {}\t", fs::file_size(file, ignored),
                       fs::last_write_time(file, ignored).time_since_epoch().count());
}

} // namespace

void record_installed(const fs::path& mark, std::span<const fs::path> files) {
    // If this fails, the pack is still known by its name and its files, and none of them is ever deleted.
    std::ofstream record(mark, std::ios::binary | std::ios::app);
    record << "Tutti unpacked these files, with these sizes and times.\n";
    for (const fs::path& file : files) {
        record << stamp_words(mark.parent_path() / file) << utf8_of(file) << '\n';
    }
    record.close();
    static_cast<void>(flush_to_disk(mark));
}

std::vector<fs::path> marks_in(const fs::path& folder) {
    std::vector<fs::path> marks;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored;
            utf8_of(entry->path().filename()).starts_with(pack_mark) && entry->is_regular_file(ignored)) {
            marks.push_back(entry->path());
        }
    }
    return marks;
}

std::vector<fs::path> installed_files(const fs::path& folder) {
    std::set<fs::path> files;
    for (const fs::path& mark : marks_in(folder)) {
        std::ifstream record(mark, std::ios::binary);
        for (std::string line; std::getline(record, line);) {
            const fs::path file = folder / path_from_utf8(std::string_view(line).substr(line.find('\t') + 1));
            if (std::error_code ignored; fs::is_regular_file(file, ignored) &&
                                         line.starts_with(stamp_words(file)) && real_path(file) == file &&
                                         is_within(utf8_of(file), utf8_of(folder))) {
                files.insert(file);
            }
        }
    }
    return {files.begin(), files.end()};
}

} // namespace tutti::library
