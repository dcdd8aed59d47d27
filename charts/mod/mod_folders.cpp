#include "charts/mod/mod_folders.h"

#include "engine/base/same_file.h"

#include <algorithm>
#include <array>

namespace tutti::charts::mod {
namespace {

namespace fs = std::filesystem;

/// Where art lies, seen from a folder above the song.
constexpr std::array libraries{"shared", "preload", "assets", "assets/shared", "assets/preload"};
constexpr std::array art_folders{"characters", "stages", "images", "sounds"};

} // namespace

ModFolders::ModFolders(const fs::path& song_folder) : ModFolders(Reach(song_folder, Reach::Extent::mod)) {}

ModFolders::ModFolders(const Reach& reach) : reach_(reach) {
    const auto consider = [this](const fs::path& root) {
        const auto has = [&](const char* name) { return !reach_.folder(name, root).empty(); };
        if (!root.empty() && std::ranges::count(roots_, root) == 0 && std::ranges::any_of(art_folders, has)) {
            roots_.push_back(root);
        }
    };
    for (const fs::path& folder : reach.folders_up()) {
        consider(folder);
        for (const char* library : libraries) {
            consider(reach.folder(library, folder));
        }
    }
}

fs::path ModFolders::find(std::string_view name) const {
    for (const fs::path& root : roots_) {
        if (fs::path file = reach_.file(name, root); !file.empty()) {
            return file;
        }
    }
    return {};
}

bool ModFolders::has_folder(std::string_view name) const {
    return std::ranges::any_of(roots_,
                               [&](const fs::path& root) { return !reach_.folder(name, root).empty(); });
}

bool ModFolders::holds(const fs::path& file) const {
    for (const fs::path& root : roots_) {
        for (const char* name : art_folders) {
            const fs::path art = reach_.folder(name, root);
            if (!art.empty() && file.native().starts_with((real_place(art) / "").native())) {
                return true;
            }
        }
    }
    return false;
}

} // namespace tutti::charts::mod
