#pragma once

#include "charts/formats/reach.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace tutti::charts::mod {

/// Where the Friday Night Funkin' mod that holds a song keeps its characters, stages and images.
class ModFolders {
public:
    explicit ModFolders(const std::filesystem::path& song_folder);
    explicit ModFolders(const Reach& reach);

    /// The file nearest to the song, in any letter case, for a name such as `images/icons/bf.png`.
    /// Empty if there is none, or if the name leads out of the mod.
    std::filesystem::path find(std::string_view name) const;
    bool has_folder(std::string_view name) const;
    /// Whether a file, whose path has no links in it, lies among the mod's art.
    bool holds(const std::filesystem::path& file) const;

private:
    Reach reach_;
    std::vector<std::filesystem::path> roots_;
};

} // namespace tutti::charts::mod
