#pragma once

#include "charts/formats/reach.h"

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::charts::mod {

/// Where the Friday Night Funkin' mod that holds a song keeps its characters, stages and images, and after it
/// the base game that it borrows from. Names are in any letter case. An empty path means that there is no
/// such file, or that the name leads out of both.
class ModFolders {
public:
    explicit ModFolders(const std::filesystem::path& song_folder,
                        const std::filesystem::path& base_game = {});
    explicit ModFolders(const Reach& reach);

    /// The file nearest to the song for a name such as `stages/yard.json`.
    std::filesystem::path find(std::string_view name) const;
    /// The nearest that has any of the names.
    std::filesystem::path find_any(std::initializer_list<std::string> names) const;
    /// For a name under `images`, without its extension. `library` is a folder such as `week1`, which is
    /// tried first; a name may bring its own, as in `week1:wall`.
    std::filesystem::path image(std::string_view name, std::string_view extension = "png",
                                std::string_view library = {}) const;
    /// For a name under `sounds`, without its extension.
    std::filesystem::path sound(std::string_view name) const;
    /// The first few hundred files in the nearest folder of that name, by name.
    std::vector<std::filesystem::path> files_in(std::string_view folder) const;
    /// Which of several images' names is found nearest to the song. Empty if none is.
    std::string nearest_image(std::initializer_list<std::string_view> names) const;
    /// In the folder of a file that was found here.
    std::filesystem::path beside(const std::filesystem::path& file, std::string_view name) const;
    /// Of a file that was found here: its path from the top of the mod or the base game, with `/`.
    std::string name_of(const std::filesystem::path& file) const;

    /// These two leave the base game out.
    bool has_folder(std::string_view name) const;
    /// Whether a file, whose path has no links in it, lies among the mod's art.
    bool holds(const std::filesystem::path& file) const;

private:
    struct Root {
        Reach reach;
        /// `folder` is this, or a library in it.
        std::filesystem::path top;
        std::filesystem::path folder;
        bool is_base_game = false;

        std::filesystem::path file(std::string_view name, const std::filesystem::path& from) const;
    };

    void add_roots(const Reach& reach, const std::filesystem::path& top, bool is_base_game);
    const Root* root_of(const std::filesystem::path& file) const;

    /// Nearest first.
    std::vector<Root> roots_;
};

} // namespace tutti::charts::mod
