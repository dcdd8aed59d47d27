#include "charts/song_folder.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "engine/base/text.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

struct NamedFile {
    /// The name in lower case, in two parts so that `song.json` comes before `song-remix.json`.
    std::string stem;
    std::string extension;
    fs::path path;

    bool operator<(const NamedFile& other) const {
        return std::tie(stem, extension, path) < std::tie(other.stem, other.extension, other.path);
    }
};

} // namespace

SongFolder list_song_folder(const fs::path& path) {
    SongFolder folder{.path = path};
    std::vector<NamedFile> files;
    for (fs::directory_iterator entry(path.empty() ? "." : path, folder.error), end;
         !folder.error && entry != end; entry.increment(folder.error)) {
        const fs::path name = entry->path().filename();
        std::string stem = to_lower(utf8_of(name.stem()));
        if (is_hidden_name(stem)) {
            continue;
        }
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) {
            files.push_back({std::move(stem), to_lower(utf8_of(name.extension())), path / name});
        } else if (entry->is_directory(ignored) && stem != "__macosx") {
            folder.subfolders.push_back(path / name);
        }
    }
    std::sort(files.begin(), files.end());
    std::sort(folder.subfolders.begin(), folder.subfolders.end());

    std::set<std::string_view> superseded;
    for (const Format* format : formats()) {
        const auto is_its = [&](const NamedFile& file) { return has_extension_of(*format, file.extension); };
        if (!format->supersedes.empty() && std::ranges::any_of(files, is_its)) {
            superseded.insert(format->supersedes);
        }
    }
    for (NamedFile& file : files) {
        if (has_chart_name(file.stem + file.extension) && !superseded.contains(file.extension)) {
            folder.chart_files.push_back(file.path);
        }
        folder.files.push_back(std::move(file.path));
    }
    for (const Format* format : formats()) {
        if (format->arrange != nullptr) {
            format->arrange(folder);
        }
    }
    return folder;
}

void walk_song_folders(const fs::path& root, const std::function<void(SongFolder)>& visit) {
    struct Pending {
        fs::path path;
        /// With no links in it.
        fs::path real;
    };
    std::error_code ignored;
    std::vector<Pending> pending{{root, fs::weakly_canonical(root, ignored)}};
    std::set<fs::path::string_type> seen;
    while (!pending.empty()) {
        const Pending next = std::move(pending.back());
        pending.pop_back();
        if (!seen.insert(next.real.native()).second) {
            continue;
        }
        SongFolder folder = list_song_folder(next.path);
        std::transform(
            folder.subfolders.rbegin(), folder.subfolders.rend(), std::back_inserter(pending),
            [&](const fs::path& child) {
                const bool is_link = fs::is_symlink(child, ignored);
                return Pending{child, is_link ? fs::canonical(child, ignored) : next.real / child.filename()};
            });
        if (!folder.chart_files.empty() || folder.error) {
            visit(std::move(folder));
        }
    }
}

} // namespace tutti::charts
