#pragma once

#include "charts/mod/mod_folders.h"

namespace tutti::charts::mod {

/// The files behind an image's name.
struct SheetFiles {
    struct Page {
        std::filesystem::path picture;
        /// What cuts it up: Sparrow's `.xml`, Packer's `.txt` or Animate's `.json`. Empty for a plain
        /// picture.
        std::filesystem::path index;
    };

    /// Their frames are pooled. Empty if the image was not found.
    std::vector<Page> pages;
    /// The `Animation.json` of an Animate atlas, else empty.
    std::filesystem::path timeline;
};

inline constexpr std::size_t most_pages = 64;

/// `name` and `library` are as for `ModFolders::image`; `name` may be a comma list. Nothing is opened.
SheetFiles find_sheet(const ModFolders& folders, std::string_view name, std::string_view library = {});

/// A picture that is not cut up, whatever lies beside it.
SheetFiles as_picture(std::filesystem::path file);

} // namespace tutti::charts::mod
