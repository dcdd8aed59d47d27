#pragma once

#include "engine/base/problem.h"

#include <filesystem>
#include <vector>

namespace tutti::library {

/// The folders that the player has added to the library, wherever they are kept.
class FolderList {
public:
    virtual ~FolderList() = default;

    /// Absolute, with no links in them.
    virtual std::vector<std::filesystem::path> folders() const = 0;
    [[nodiscard]] virtual Problem add_folder(const std::filesystem::path& folder) = 0;
    [[nodiscard]] virtual Problem remove_folder(const std::filesystem::path& folder) = 0;
};

} // namespace tutti::library
