#include "engine/base/personal_folders.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace tutti {

PersonalFolders::PersonalFolders() {
    for (const std::filesystem::path& folder : named_by_system()) {
        const bool is_home = named_.empty();
        named_.push_back(canonical_path(folder));
        while (is_home && named_.back().has_relative_path()) {
            named_.push_back(named_.back().parent_path());
        }
    }
}

bool PersonalFolders::contains(const std::filesystem::path& folder) const {
    // These names count anywhere, as on another system's drive. The last ones are drives in the cloud.
    constexpr std::array<std::string_view, 7> names{"desktop",      "documents", "downloads", "dropbox",
                                                    "google drive", "nextcloud", "onedrive"};
    const std::string name = to_lower(utf8_of(folder.filename()));
    const std::filesystem::path above = folder.parent_path();
    return std::ranges::count(names, name) > 0 || above == "/home" || above.filename() == "Users" ||
           std::ranges::count(named_, folder) > 0 || is_root_of_drive(folder);
}

} // namespace tutti
