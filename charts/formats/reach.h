#pragma once

#include "charts/formats/media_kind.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::charts {

/// The only way from a name in a chart to a file. It gives regular files and folders that `allows` has
/// passed, so a stranger's chart reaches no device and none of the player's own files.
///
/// Names are in any letter case, with either kind of slash, and may hold `..`. An empty path means not found;
/// nothing throws. Each folder is listed once. Copies share those listings, and so belong to one thread.
class Reach {
public:
    enum class Extent {
        /// The song's folder, and the one that holds it.
        pack,
        /// Also the `songs`, `images` and like folders of the mod whose `data` or `songs` it lies in.
        mod,
        /// Only for names that the player wrote.
        anywhere,
    };

    explicit Reach(std::filesystem::path song_folder, Extent extent = Extent::pack);
    Reach with_extent(Extent extent) const;

    /// Whether the place lies within the extent, once links are resolved. A personal folder is never a pack
    /// or a mod, and a chart that lies loose in one reaches only the files beside it.
    bool allows(const std::filesystem::path& place) const;

    const std::filesystem::path& song_folder() const;
    /// The song's folder, then each above it up to the top of its pack or mod.
    std::vector<std::filesystem::path> folders_up() const;

    /// Each starts at the song's folder, or at `from`.
    std::filesystem::path file(std::string_view name, const std::filesystem::path& from = {}) const;
    std::filesystem::path folder(std::string_view name, const std::filesystem::path& from = {}) const;
    /// For a name without its extension.
    std::filesystem::path media(std::string_view stem, MediaKind kind,
                                const std::filesystem::path& from = {}) const;
    /// `ID.mp4`, or `Title [ID].mp4` as yt-dlp names it.
    std::filesystem::path media_with_id(std::string_view id, MediaKind kind) const;

    /// What to guess from where a chart names nothing: the files of a kind in the song's folder or in
    /// `inside`, by lower-case name. None in a personal folder, whose files are the player's.
    const std::vector<std::filesystem::path>& candidates(MediaKind kind,
                                                         const std::filesystem::path& inside = {}) const;
    /// Of all that the song's folder holds, in lower case.
    std::vector<std::string_view> names() const;

    /// The places that were asked for and refused since the last call.
    std::vector<std::filesystem::path> take_refused() const;

private:
    struct Listing;
    struct State;

    const Listing& listing_of(const std::filesystem::path& place) const;
    std::filesystem::path find(std::string_view name, const std::filesystem::path& from,
                               std::filesystem::file_type type) const;
    /// As `allows`, and remembers a refusal.
    bool admits(const std::filesystem::path& place) const;

    std::shared_ptr<State> state_;
    Extent extent_;
};

} // namespace tutti::charts
