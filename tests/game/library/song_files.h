#pragma once

#include "game/library/songs/folder_list.h"
#include "game/library/user_folders.h"
#include "tests/support/scratch_folder.h"

#include <fmt/format.h>

namespace tutti::tests {

/// A simfile of one chart: two seconds with a jump, a hold and a mine.
inline std::string simfile_titled(std::string_view title, std::string_view tags = "") {
    return fmt::format(
        "#TITLE:{};#BPMS:0=120;{}#NOTES:dance-single::Easy:3::\n1100\n0020\n0030\nM000\n,\n0001;", title,
        tags);
}

struct FoldersInMemory final : library::FolderList {
    std::vector<std::filesystem::path> added;

    std::vector<std::filesystem::path> folders() const override { return added; }
    Problem add_folder(const std::filesystem::path& folder) override {
        added.push_back(folder);
        return {};
    }
    Problem remove_folder(const std::filesystem::path& folder) override {
        std::erase(added, folder);
        return {};
    }
};

/// A player's folders, and a place for songs.
struct LibraryHome : ScratchFolder {
    library::UserFolders folders = library::UserFolders::under(path() / "home");
    Path root = path() / "music";
    FoldersInMemory added;

    void add_song(const std::filesystem::path& folder, std::string_view title,
                  std::string_view tags = "") const {
        write(root / folder / "steps.sm", simfile_titled(title, tags));
    }
};

} // namespace tutti::tests
