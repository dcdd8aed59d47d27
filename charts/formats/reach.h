#pragma once

#include "charts/formats/media_kind.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::charts {

class Listing;
class Listings;

/// The only way from a name in a chart to a file. It gives regular files and folders that `allows` has
/// passed, so a stranger's chart reaches no device and none of the player's own files.
///
/// Names are in any letter case or Unicode form, with either kind of slash, and may hold `..`. An empty path
/// means not found; nothing throws. Each folder is listed once. Copies share that, and so belong to one
/// thread.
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

    /// Songs that are read in a row should share `listings`.
    explicit Reach(std::filesystem::path song_folder, Extent extent = Extent::pack,
                   std::shared_ptr<Listings> listings = {});
    /// For reading one of the folder's charts.
    Reach for_chart(const std::filesystem::path& file, Extent extent) const;
    /// The reach of a song in another folder, which is the player's choice and never a chart's.
    Reach moved_to(const std::filesystem::path& song_folder) const;

    /// Whether the place lies within the extent, once links are resolved. A personal folder is never a pack
    /// or a mod, and a chart that lies loose in one reaches only the files beside it.
    bool allows(const std::filesystem::path& place) const;

    const std::filesystem::path& song_folder() const;
    /// Neither a personal folder nor one of many songs, in which only names tell what belongs together.
    bool is_one_songs_folder() const;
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
    /// `inside`, by lower-case name. None in a personal folder, whose files are the player's. In a folder
    /// of many songs, only those named after the chart.
    const std::vector<std::filesystem::path>& candidates(MediaKind kind,
                                                         const std::filesystem::path& inside = {}) const;
    /// Those in the song's folder that hold a `,` or `=`.
    const std::vector<std::string>& names_with_separators() const;
    /// The regular files of the song's folder or of `inside`, by lower-case name. `allows` has not seen them.
    const std::vector<std::filesystem::path>&
    names_with_extension(std::string_view extension, const std::filesystem::path& inside = {}) const;
    /// What is worked out from a whole folder, once for all the charts that ask with this key.
    template <typename Value, typename Make>
    std::shared_ptr<const Value> once_for_folder(const std::filesystem::path& place, std::string_view key,
                                                 Make make) const {
        return std::static_pointer_cast<const Value>(
            remembered(place, key, [&] { return std::make_shared<const Value>(make()); }));
    }

    /// The places that were asked for and refused since the last call.
    std::vector<std::filesystem::path> take_refused() const;

private:
    struct State;

    const Listing& listing_of(const std::filesystem::path& place) const;
    std::shared_ptr<const void> remembered(const std::filesystem::path& place, std::string_view key,
                                           const std::function<std::shared_ptr<const void>()>& make) const;
    std::filesystem::path find(std::string_view name, const std::filesystem::path& from,
                               std::filesystem::file_type type) const;
    /// As `allows`, and remembers a refusal.
    bool admits(const std::filesystem::path& place) const;

    std::shared_ptr<State> state_;
    Extent extent_;
    /// The `name_key` of the title in the chart's file name.
    std::string chart_title_;
};

} // namespace tutti::charts
