#include "charts/song_folder.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <algorithm>
#include <iterator>
#include <map>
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

SongFolder list_one_folder(const fs::path& path) {
    SongFolder folder{.path = path};
    std::vector<NamedFile> files;
    for (fs::directory_iterator entry(path.empty() ? "." : path, folder.error), end;
         !folder.error && entry != end; entry.increment(folder.error)) {
        const fs::path name = entry->path().filename();
        std::string stem = to_lower(utf8_of(name.stem()));
        std::error_code ignored;
        if (is_hidden_name(stem) || !(entry->is_regular_file(ignored) || entry->is_directory(ignored))) {
            folder.oddities.push_back(path / name);
        } else if (entry->is_regular_file(ignored)) {
            files.push_back({std::move(stem), to_lower(utf8_of(name.extension())), path / name});
        } else if (stem != "__macosx") {
            folder.subfolders.push_back(path / name);
        }
    }
    std::sort(files.begin(), files.end());
    std::sort(folder.oddities.begin(), folder.oddities.end());
    std::sort(folder.subfolders.begin(), folder.subfolders.end());

    for (NamedFile& file : files) {
        if (has_chart_name(file.stem + file.extension)) {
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

bool share_a_title(const std::vector<SongFolder>& folders) {
    std::map<std::string, const SongFolder*> first_with;
    for (const SongFolder& folder : folders) {
        for (const fs::path& file : folder.chart_files) {
            const std::string title = to_lower(split_file_name(file).title);
            if (!title.empty() && first_with.try_emplace(title, &folder).first->second != &folder) {
                return true;
            }
        }
    }
    return false;
}

/// A pack may have songs that are called `Special` and `Master`, but they are few of its songs, or have no
/// chart's name in common.
void take_in_parts(SongFolder& folder) {
    std::vector<fs::path> named;
    std::ranges::copy_if(folder.subfolders, std::back_inserter(named), [](const fs::path& child) {
        return tier_named(utf8_of(child.filename())).has_value();
    });
    if (named.size() < 2 || named.size() * 2 < folder.subfolders.size()) {
        return;
    }
    std::vector<SongFolder> parts;
    std::ranges::transform(named, std::back_inserter(parts), list_one_folder);
    std::erase_if(parts, [](const SongFolder& part) { return part.error || is_link(part.path); });
    if (!share_a_title(parts)) {
        return;
    }
    std::ranges::stable_sort(
        parts, {}, [](const SongFolder& part) { return tier_named(utf8_of(part.path.filename())); });
    for (SongFolder& part : parts) {
        std::erase(folder.subfolders, part.path);
        folder.parts.push_back(part.path);
        for (const auto list :
             {&SongFolder::files, &SongFolder::chart_files, &SongFolder::subfolders, &SongFolder::oddities}) {
            std::ranges::move(part.*list, std::back_inserter(folder.*list));
        }
    }
}

} // namespace

SongFolder list_song_folder(const fs::path& path) {
    SongFolder folder = list_one_folder(path);
    take_in_parts(folder);
    return folder;
}

void walk_song_folders(const fs::path& root, const std::function<void(SongFolder)>& visit) {
    struct Pending {
        fs::path path;
        /// With no links in it.
        fs::path real;
    };
    std::vector<Pending> pending{{root, real_place(root)}};
    std::set<fs::path::string_type> seen;
    while (!pending.empty()) {
        const Pending next = std::move(pending.back());
        pending.pop_back();
        if (!seen.insert(next.real.native()).second) {
            continue;
        }
        SongFolder folder = list_song_folder(next.path);
        const auto real_of = [&](const fs::path& child) {
            fs::path real = is_link(child) ? canonical_path(child) : fs::path();
            return real.empty() ? next.real / child.lexically_relative(next.path) : real;
        };
        for (const fs::path& part : folder.parts) {
            seen.insert(real_of(part).native());
        }
        std::transform(folder.subfolders.rbegin(), folder.subfolders.rend(), std::back_inserter(pending),
                       [&](const fs::path& child) {
                           return Pending{child, real_of(child)};
                       });
        visit(std::move(folder));
    }
}

} // namespace tutti::charts
