#pragma once

#include <filesystem>
#include <vector>

namespace tutti {

/// The folders where people keep their own files among all else: a home and those above it, Desktop,
/// Documents, Downloads and their like in any language, the temporary folder, and a drive's root.
class PersonalFolders {
public:
    PersonalFolders();

    /// `folder` is absolute, with no links in it.
    bool contains(const std::filesystem::path& folder) const;

    /// Where this user keeps videos. It need not exist.
    static std::filesystem::path videos();

private:
    // The platform's.
    /// The home comes first.
    static std::vector<std::filesystem::path> named_by_system();
    static bool is_root_of_drive(const std::filesystem::path& folder);

    std::vector<std::filesystem::path> named_;
};

} // namespace tutti
