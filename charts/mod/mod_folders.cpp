#include "charts/mod/mod_folders.h"

#include "charts/formats/find_file.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace tutti::charts::mod {
namespace {

namespace fs = std::filesystem;

/// Enough to reach the game's own folder from `assets/preload/data/songs/NAME`.
constexpr int folders_climbed = 6;
/// Where art lies, seen from a folder above the song.
constexpr std::array libraries{"shared", "preload", "assets", "assets/shared", "assets/preload"};

bool holds_art(const fs::path& folder) {
    constexpr std::array kinds{"characters", "stages", "images", "sounds"};
    return !folder.empty() &&
           std::ranges::any_of(kinds, [&](const char* kind) { return !find_folder(folder, kind).empty(); });
}

bool climbs(std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    return std::ranges::count(split(slashed, '/'), "..") > 0;
}

} // namespace

ModFolders::ModFolders(const fs::path& song_folder) {
    std::error_code ignored;
    fs::path folder = (fs::absolute(song_folder, ignored) / "").lexically_normal().parent_path();
    const auto consider = [this](const fs::path& root) {
        if (holds_art(root) && std::ranges::count(roots_, root) == 0) {
            roots_.push_back(root);
        }
    };
    for (int level = 0; level < folders_climbed && folder.has_relative_path(); ++level) {
        consider(folder);
        for (const char* library : libraries) {
            consider(find_folder(folder, library));
        }
        folder = folder.parent_path();
    }
}

fs::path ModFolders::find(std::string_view name) const {
    if (climbs(name)) {
        return {};
    }
    for (const fs::path& root : roots_) {
        if (fs::path file = find_file(root, name); !file.empty()) {
            return file;
        }
    }
    return {};
}

bool ModFolders::has_folder(std::string_view name) const {
    return std::ranges::any_of(roots_,
                               [&](const fs::path& root) { return !find_folder(root, name).empty(); });
}

} // namespace tutti::charts::mod
