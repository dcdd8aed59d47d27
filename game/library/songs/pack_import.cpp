#include "game/library/songs/pack_import.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "engine/base/move_over.h"
#include "engine/base/same_file.h"
#include "engine/base/staged.h"
#include "engine/base/text.h"
#include "game/library/songs/installed_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <vector>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

bool has_same_bytes(const fs::path& one, const fs::path& other) {
    if (!fs::is_regular_file(other) || fs::file_size(one) != fs::file_size(other)) {
        return false;
    }
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    using Bytes = std::istreambuf_iterator<char>;
    return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

/// Whether the two share a chart, and differ in no file that both have: one is the other with more songs.
bool agrees_with(const fs::path& unpacked, const fs::path& folder) {
    bool shares_a_chart = false;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(unpacked)) {
        const fs::path theirs = folder / entry.path().lexically_relative(unpacked);
        const fs::file_status status = fs::symlink_status(theirs);
        if (!fs::exists(status)) {
            continue;
        }
        if (entry.is_directory() ? !fs::is_directory(status) : !has_same_bytes(entry.path(), theirs)) {
            return false;
        }
        shares_a_chart = shares_a_chart || charts::has_chart_name(to_lower(utf8_of(theirs.filename())));
    }
    return shares_a_chart;
}

/// The folder that has the pack already, or else one that does not exist.
fs::path home_of(const fs::path& unpacked, const std::string& name, const std::string& mark) {
    const fs::path parent = unpacked.parent_path();
    for (const fs::directory_entry& entry : fs::directory_iterator(parent)) {
        if (std::error_code ignored; !charts::is_hidden_name(utf8_of(entry.path().filename())) &&
                                     fs::exists(entry.path() / mark, ignored)) {
            return entry.path();
        }
    }
    for (int copy = 1;; ++copy) {
        fs::path folder = numbered_folder(parent, name, copy);
        if (!fs::exists(fs::symlink_status(folder)) || agrees_with(unpacked, folder)) {
            return folder;
        }
    }
}

void check_done(std::error_code error) {
    if (error) {
        throw fs::filesystem_error("", error);
    }
}

/// Returns whether anything was missing. It follows no link of the player's.
bool move_missing(const fs::path& from, const fs::path& to) {
    bool has_moved = false;
    for (const fs::path& source : std::vector<fs::path>(fs::directory_iterator(from), {})) {
        const fs::path target = to / source.filename();
        const fs::file_status status = fs::symlink_status(target);
        if (!fs::exists(status)) {
            check_done(flush_whole(source));
            check_done(move_over(source, target));
            has_moved = true;
        } else if (fs::is_directory(status) && !is_link(target) && fs::is_directory(source)) {
            has_moved = move_missing(source, target) || has_moved;
        }
    }
    return has_moved;
}

/// The files that `folder` is about to get. Under a mark that lists nothing, those too that it has unchanged.
std::vector<fs::path> files_to_record(const fs::path& unpacked, const fs::path& folder,
                                      const std::string& mark) {
    const bool was_unrecorded = fs::exists(folder / mark) && fs::is_empty(folder / mark);
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(unpacked)) {
        const fs::path file = entry.path().lexically_relative(unpacked);
        if (entry.is_regular_file() && (!fs::exists(fs::symlink_status(folder / file)) ||
                                        (was_unrecorded && has_same_bytes(entry.path(), folder / file)))) {
            files.push_back(file);
        }
    }
    return files;
}

ImportedPack install(const fs::path& pack, const fs::path& parent, const PackLimits& limits,
                     const std::stop_token& stop) {
    const std::string name = folder_name_for(pack);
    fs::create_directories(parent);
    Staged staged(parent / path_from_utf8(name));
    fs::create_directory(staged.path());
    const std::string mark = fmt::format("{}{:016x}", pack_mark, unpack(pack, staged.path(), limits, stop));
    ImportedPack imported{.folder = home_of(staged.path(), name, mark)};
    const std::vector<fs::path> files = files_to_record(staged.path(), imported.folder, mark);
    if (fs::exists(imported.folder)) {
        imported.is_new = move_missing(staged.path(), imported.folder);
    } else {
        check_done(staged.commit_as(imported.folder));
    }
    record_installed(imported.folder / mark, files);
    return imported;
}

} // namespace

bool is_pack(const fs::path& file) {
    return charts::is_pack_name(file);
}

ImportedPack import_pack(const fs::path& pack, const fs::path& parent, const PackLimits& limits,
                         const std::stop_token& stop) {
    std::string reason;
    try {
        return install(pack, parent, limits, stop);
    } catch (const fs::filesystem_error& error) {
        reason = error.code().message();
    } catch (const std::exception& error) {
        reason = error.what();
    }
    return {.problem = fmt::format("{} was not installed: {}", utf8_of(pack.filename()), reason)};
}

} // namespace tutti::library
