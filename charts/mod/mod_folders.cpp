#include "charts/mod/mod_folders.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace tutti::charts::mod {
namespace {

namespace fs = std::filesystem;

/// Where art lies, seen from a folder above the song.
constexpr std::array libraries{"shared", "preload", "assets", "assets/shared", "assets/preload"};
constexpr std::array art_folders{"characters",  "stages",          "images",
                                 "sounds",      "scripts",         "data/characters",
                                 "data/stages", "data/notestyles", "data/splashes"};

bool lies_under(const fs::path& folder, const fs::path& file) {
    return utf8_of(file).starts_with(utf8_of(folder / ""));
}

} // namespace

ModFolders::ModFolders(const fs::path& song_folder, const fs::path& base_game)
    : ModFolders(Reach(song_folder, Reach::Extent::mod)) {
    if (!base_game.empty()) {
        const fs::path top = real_place(base_game);
        add_roots(Reach(top), top, true);
    }
}

ModFolders::ModFolders(const Reach& reach) {
    for (const fs::path& folder : reach.folders_up()) {
        add_roots(reach, folder, false);
    }
}

void ModFolders::add_roots(const Reach& reach, const fs::path& top, bool is_base_game) {
    const auto consider = [&](const fs::path& folder) {
        const auto has = [&](const char* name) { return !reach.folder(name, folder).empty(); };
        if (!folder.empty() && std::ranges::count(roots_, folder, &Root::folder) == 0 &&
            (std::ranges::any_of(art_folders, has) || has("shared/images"))) {
            roots_.push_back({reach, top, folder, is_base_game});
        }
    };
    consider(top);
    for (const char* library : libraries) {
        consider(reach.folder(library, top));
    }
}

fs::path ModFolders::Root::file(std::string_view name, const fs::path& from) const {
    fs::path found = reach.file(name, from);
    // A song's reach takes in its neighbours, but the base game's neighbours are the player's own.
    return is_base_game && !found.empty() && !lies_under(top, real_place(found)) ? fs::path() : found;
}

fs::path ModFolders::find(std::string_view name) const {
    return find_any({std::string(name)});
}

fs::path ModFolders::find_any(std::initializer_list<std::string> names) const {
    for (const Root& root : roots_) {
        for (const std::string& name : names) {
            if (fs::path file = root.file(name, root.folder); !file.empty()) {
                return file;
            }
        }
    }
    return {};
}

fs::path ModFolders::image(std::string_view name, std::string_view extension,
                           std::string_view library) const {
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
        library = name.substr(0, colon);
        name.remove_prefix(colon + 1);
    }
    const std::string path = fmt::format("images/{}.{}", name, extension);
    return library.empty() ? find(path) : find_any({fmt::format("{}/{}", library, path), path});
}

fs::path ModFolders::sound(std::string_view name) const {
    const std::string stem = fmt::format("sounds/{}.", name);
    return find_any({stem + "ogg", stem + "mp3", stem + "wav"});
}

std::vector<fs::path> ModFolders::files_in(std::string_view folder) const {
    constexpr std::size_t most_files = 512;
    std::vector<fs::path> files;
    for (auto root = roots_.begin(); root != roots_.end() && files.empty(); ++root) {
        const fs::path place = root->reach.folder(folder, root->folder);
        std::error_code error;
        for (fs::directory_iterator entry(place, error); entry != fs::directory_iterator();
             entry.increment(error)) {
            if (fs::path file = root->file(utf8_of(entry->path().filename()), place); !file.empty()) {
                files.push_back(std::move(file));
            }
        }
    }
    std::ranges::sort(files);
    files.resize(std::min(files.size(), most_files));
    return files;
}

std::string ModFolders::nearest_image(std::initializer_list<std::string_view> names) const {
    for (const Root& root : roots_) {
        for (const std::string_view name : names) {
            if (!root.file(fmt::format("images/{}.png", name), root.folder).empty()) {
                return std::string(name);
            }
        }
    }
    return {};
}

fs::path ModFolders::beside(const fs::path& file, std::string_view name) const {
    const Root* root = root_of(file);
    return root != nullptr ? root->file(name, file.parent_path()) : fs::path();
}

std::string ModFolders::name_of(const fs::path& file) const {
    const Root* root = root_of(file);
    return utf8_of(root != nullptr ? file.lexically_relative(root->top) : file);
}

const ModFolders::Root* ModFolders::root_of(const fs::path& file) const {
    const auto found =
        std::ranges::find_if(roots_, [&](const Root& root) { return lies_under(root.folder, file); });
    return found != roots_.end() ? &*found : nullptr;
}

bool ModFolders::has_folder(std::string_view name) const {
    return std::ranges::any_of(roots_, [&](const Root& root) {
        return !root.is_base_game && !root.reach.folder(name, root.folder).empty();
    });
}

bool ModFolders::holds(const fs::path& file) const {
    for (const Root& root : roots_) {
        // A stage's library may have any name.
        const fs::path inside = file.lexically_relative(real_place(root.folder));
        if (!root.is_base_game && std::distance(inside.begin(), inside.end()) > 2 &&
            *inside.begin() != ".." && *std::next(inside.begin()) == "images") {
            return true;
        }
        for (const char* name : art_folders) {
            const fs::path art = root.reach.folder(name, root.folder);
            if (!root.is_base_game && !art.empty() && lies_under(real_place(art), file)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace tutti::charts::mod
