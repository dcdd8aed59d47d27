#include "charts/formats/reach.h"

#include "charts/formats/file_name.h"
#include "charts/formats/listing.h"
#include "engine/base/archived_file.h"
#include "engine/base/local_name.h"
#include "engine/base/personal_folders.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_charts_of_a_song = 24;
/// Enough to reach a game's own folder from `assets/preload/data/songs/NAME`.
constexpr std::size_t most_folders_above = 5;
/// A mod keeps its charts under one of these,
constexpr std::array mod_chart_folders{"assets", "charts", "data", "mods", "preload", "shared", "songs"};
/// and what they use under one of these.
constexpr std::array mod_asset_folders{"assets",  "characters", "data",  "images", "preload",
                                       "scripts", "shared",     "songs", "sounds", "stages"};

template <typename Names>
bool is_called_one_of(const fs::path& name, const Names& names) {
    return std::ranges::count(names, std::string_view(to_lower(utf8_of(name)))) > 0;
}

/// Empty for a place that is not under `folder`, and `.` for that itself.
fs::path first_step(const fs::path& folder, const fs::path& place) {
    const auto [rest, step] = std::mismatch(folder.begin(), folder.end(), place.begin(), place.end());
    if (rest != folder.end()) {
        return {};
    }
    return step == place.end() ? "." : *step;
}

/// Where a song lies, with no links in any path.
struct Surroundings {
    fs::path song;
    bool is_loose = true;
    /// Nearest first, and short of any personal folder. The first is the pack.
    std::vector<fs::path> above;

    explicit Surroundings(const fs::path& song_folder) {
        song = canonical_path(song_folder.empty() ? "." : song_folder);
        static const PersonalFolders personal;
        is_loose = song.empty() || personal.contains(song);
        fs::path folder = song.parent_path();
        for (; !is_loose && above.size() < most_folders_above && !personal.contains(folder);
             folder = folder.parent_path()) {
            above.push_back(folder);
        }
    }

    bool is_mod(const fs::path& folder) const {
        return is_called_one_of(first_step(folder, song), mod_chart_folders) ||
               is_called_one_of(folder.filename(), mod_chart_folders);
    }

    /// Beside its charts' folder a mod may keep pictures under any name, as in `week1/images`. In `mods`,
    /// such a neighbour is another mod.
    bool has_libraries(const fs::path& folder) const {
        return is_called_one_of(first_step(folder, song), std::array{"data", "preload", "shared"}) &&
               !is_called_one_of(folder.filename(), std::array{"mods"});
    }
};

std::string with_forward_slashes(std::string_view name) {
    std::string text(trim(name));
    std::ranges::replace(text, '\\', '/');
    return text;
}

/// Empty if there is none.
fs::path first_named(const Listing::Names& names, std::string_view name) {
    const std::string key = name_key(name);
    const auto found = names.lower_bound(key);
    return found != names.end() && found->first == key ? found->second : fs::path{};
}

/// `kite.ogg` and `kite-bg.png` are named after `kite`, and `kite2.ogg` is not.
std::vector<fs::path> named_after(const Listing::Media& files, std::string_view title) {
    std::vector<fs::path> names;
    for (auto file = files.by_stem.lower_bound(title);
         !title.empty() && file != files.by_stem.end() && file->first.starts_with(title); ++file) {
        if (file->first == title ||
            std::string_view(" -_.([").find(file->first[title.size()]) != std::string_view::npos) {
            names.push_back(file->second);
        }
    }
    return names;
}

} // namespace

struct Reach::State {
    fs::path folder;
    std::shared_ptr<Listings> shared;
    Surroundings around{folder};
    /// By path as it was spelled.
    std::map<fs::path::string_type, std::shared_ptr<const Listing>> listings;
    /// By folder, kind and, if it matters, the chart's title.
    std::map<std::tuple<fs::path::string_type, MediaKind, std::optional<std::string>>, std::vector<fs::path>>
        candidates;
    std::map<fs::path::string_type, Reach> elsewhere;
    std::set<fs::path> refused;
};

Reach::Reach(fs::path song_folder, Extent extent, std::shared_ptr<Listings> listings)
    : state_(std::make_shared<State>(
          State{.folder = std::move(song_folder),
                .shared = listings ? std::move(listings) : std::make_shared<Listings>()})),
      extent_(extent) {}

Reach Reach::for_chart(const fs::path& file, Extent extent) const {
    Reach other = *this;
    other.extent_ = extent;
    other.chart_title_ = name_key(split_file_name(file).title);
    return other;
}

Reach Reach::moved_to(const fs::path& song_folder) const {
    return state_->elsewhere.try_emplace(song_folder.native(), song_folder, Extent::pack, state_->shared)
        .first->second;
}

bool Reach::allows(const fs::path& place) const {
    const Surroundings& around = state_->around;
    std::error_code error;
    // Most files lie beside their chart, and one look at them is enough.
    if (extent_ == Extent::anywhere ||
        (place.parent_path() == state_->folder && !is_link(place) && fs::is_regular_file(place, error))) {
        return true;
    }
    const fs::path real = canonical_path(place);
    if (real.empty() || around.song.empty()) {
        return is_archived(place) && allows(place.parent_path());
    }
    if (around.is_loose) {
        return real == around.song || (real.parent_path() == around.song && !fs::is_directory(real, error));
    }
    const auto is_mod_asset = [&](const fs::path& mod) {
        const fs::path step = first_step(mod, real);
        return (around.is_mod(mod) && is_called_one_of(step, mod_asset_folders)) ||
               (around.has_libraries(mod) && !step.empty() && first_step(mod / step, real) == "images");
    };
    return !first_step(around.above.empty() ? around.song : around.above.front(), real).empty() ||
           (extent_ == Extent::mod && std::ranges::any_of(around.above, is_mod_asset));
}

const fs::path& Reach::song_folder() const {
    return state_->folder;
}

bool Reach::is_one_songs_folder() const {
    return !state_->around.is_loose && listing_of({}).chart_count <= most_charts_of_a_song;
}

std::vector<fs::path> Reach::folders_up() const {
    const Surroundings& around = state_->around;
    std::vector<fs::path> folders{state_->folder.empty() ? "." : state_->folder};
    for (const fs::path& above : around.above) {
        if (folders.size() == 1 || (extent_ == Extent::mod && around.is_mod(above))) {
            folders.push_back(above);
        }
    }
    return folders;
}

fs::path Reach::file(std::string_view name, const fs::path& from) const {
    return find(name, from, fs::file_type::regular);
}

fs::path Reach::folder(std::string_view name, const fs::path& from) const {
    return find(name, from, fs::file_type::directory);
}

fs::path Reach::media(std::string_view stem, MediaKind kind, const fs::path& from) const {
    const std::string text = with_forward_slashes(stem);
    const std::size_t name_start = text.rfind('/') + 1;
    const fs::path parent = name_start == 0 ? from : folder(text.substr(0, name_start), from);
    if (name_start != 0 && parent.empty()) {
        return {};
    }
    const fs::path name = first_named(listing_of(parent).media(kind).by_stem, text.substr(name_start));
    const fs::path found = (parent.empty() ? state_->folder : parent) / name;
    return !name.empty() && admits(found) ? found : fs::path{};
}

fs::path Reach::media_with_id(std::string_view id, MediaKind kind) const {
    const fs::path name = id.empty() ? fs::path{} : first_named(listing_of({}).media(kind).by_id, id);
    return !name.empty() && admits(state_->folder / name) ? state_->folder / name : fs::path{};
}

const std::vector<fs::path>& Reach::candidates(MediaKind kind, const fs::path& inside) const {
    /// A pack of loose songs may have one banner and one background for them all.
    constexpr std::size_t most_shared_images = 4;
    const fs::path& place = inside.empty() ? state_->folder : inside;
    const Listing& listing = listing_of(place);
    const Listing::Media& files = listing.media(kind);
    const bool is_crowded = listing.chart_count > most_charts_of_a_song &&
                            (kind != MediaKind::image || files.all.size() > most_shared_images);
    const auto [known, is_new] = state_->candidates.try_emplace(
        {place.native(), kind, is_crowded ? std::optional(chart_title_) : std::nullopt});
    if (is_new && !state_->around.is_loose) {
        for (const fs::path& name : is_crowded ? named_after(files, chart_title_) : files.all) {
            if (admits(place / name)) {
                known->second.push_back(place / name);
            }
        }
    }
    return known->second;
}

const std::vector<std::string>& Reach::names_with_separators() const {
    return listing_of({}).names_with_separators;
}

const std::vector<fs::path>& Reach::names_with_extension(std::string_view extension,
                                                         const fs::path& inside) const {
    static const std::vector<fs::path> none;
    const auto& files = listing_of(inside).by_extension;
    const auto found = files.find(extension);
    return found == files.end() ? none : found->second;
}

std::vector<fs::path> Reach::take_refused() const {
    const std::set<fs::path> refused = std::exchange(state_->refused, {});
    return {refused.begin(), refused.end()};
}

const Listing& Reach::listing_of(const fs::path& place) const {
    const fs::path& path = place.empty() ? state_->folder : place;
    std::shared_ptr<const Listing>& listing = state_->listings[path.native()];
    if (!listing) {
        listing = state_->shared->of(path == state_->folder ? state_->around.song : canonical_path(path));
    }
    return *listing;
}

std::shared_ptr<const void>
Reach::remembered(const fs::path& place, std::string_view key,
                  const std::function<std::shared_ptr<const void>()>& make) const {
    return listing_of(place).remembered(key, make);
}

fs::path Reach::find(std::string_view name, const fs::path& from, fs::file_type type) const {
    const std::string text = with_forward_slashes(name);
    constexpr std::ptrdiff_t deepest = 64;
    if (text.empty() || text.find('\0') != std::string::npos || std::ranges::count(text, '/') > deepest) {
        return {};
    }
    std::error_code error;
    const fs::path& start = from.empty() ? state_->folder : from;
    const std::string_view root = root_of(text);
    // Even a look at `//server/share` would log the player in there.
    if (root.starts_with("//") && extent_ != Extent::anywhere) {
        return {};
    }
    fs::path found = root.empty() ? start : path_from_utf8(root);
    for (const std::string_view part : split(std::string_view(text).substr(root.size()), '/')) {
        if (part.empty()) {
            continue;
        }
        if (fs::path exact = existing_place(found, part); !exact.empty()) {
            found = std::move(exact);
            continue;
        }
        const fs::path real_name = first_named(listing_of(found).names, part);
        if (real_name.empty()) {
            return {};
        }
        found /= real_name;
    }
    return fs::status(found, error).type() == type && admits(found) ? found : fs::path{};
}

bool Reach::admits(const fs::path& place) const {
    const bool allowed = allows(place);
    if (!allowed) {
        state_->refused.insert(place);
    }
    return allowed;
}

} // namespace tutti::charts
