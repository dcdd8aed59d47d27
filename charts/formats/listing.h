#pragma once

#include "charts/formats/media_kind.h"

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::charts {

/// The same for names that Windows or macOS take as one: they differ in letter case, or in whether accents
/// are written apart from their letters. So too for a name and its `windows_file_name`.
std::string name_key(std::string_view name);

/// The names in a folder, arranged so that no question costs a pass over them all. Threads may share it.
class Listing {
public:
    /// By `name_key`.
    using Names = std::multimap<std::string, std::filesystem::path, std::less<>>;
    struct Media {
        /// In the order of their keys.
        std::vector<std::filesystem::path> all;
        Names by_stem;
        /// The stem, or what it has in square brackets at its end.
        Names by_id;
    };

    /// Empty for a folder that cannot be read.
    explicit Listing(const std::filesystem::path& folder);

    Names names;
    /// Regular files that are not hidden, by the key of their extension, and then in the order of `names`.
    std::map<std::string, std::vector<std::filesystem::path>, std::less<>> by_extension;
    /// Those with a `,` or `=`, as they are and as keys.
    std::vector<std::string> names_with_separators;
    /// How many files have a name that a chart could have.
    std::size_t chart_count = 0;

    const Media& media(MediaKind kind) const { return media_.at(static_cast<std::size_t>(kind)); }

    /// What `make` gave when this key was first asked for.
    std::shared_ptr<const void> remembered(std::string_view key,
                                           const std::function<std::shared_ptr<const void>()>& make) const;

private:
    void add_file(const std::string& key, const std::filesystem::path& name);

    std::array<Media, 4> media_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const void>, std::less<>> remembered_;
};

/// The listings last used, so that the songs of a pack or a mod do not each list it again. It never notices
/// a change, and so is for one scan. Threads may share it.
class Listings {
public:
    /// For a path with no links in it.
    std::shared_ptr<const Listing> of(const std::filesystem::path& folder);

private:
    using Generation = std::map<std::filesystem::path::string_type, std::shared_ptr<const Listing>>;

    std::mutex mutex_;
    /// When `recent_` is full it becomes `older_`, and what was not used in that time is dropped.
    Generation recent_;
    Generation older_;
};

} // namespace tutti::charts
