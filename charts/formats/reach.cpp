#include "charts/formats/reach.h"

#include "charts/formats/file_name.h"
#include "engine/base/archived_file.h"
#include "engine/base/personal_folders.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

/// Enough to reach a game's own folder from `assets/preload/data/songs/NAME`.
constexpr std::size_t most_folders_above = 5;
/// A mod keeps its charts under one of these,
constexpr std::array mod_chart_folders{"assets", "charts", "data", "mods", "preload", "shared", "songs"};
/// and what they use under one of these.
constexpr std::array mod_asset_folders{"assets", "characters", "data",   "images", "preload",
                                       "shared", "songs",      "sounds", "stages"};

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
        std::error_code error;
        song = fs::canonical(song_folder.empty() ? "." : song_folder, error);
        static const PersonalFolders personal;
        is_loose = error || personal.contains(song);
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
};

std::string with_forward_slashes(std::string_view name) {
    std::string text(trim(name));
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace

struct Reach::Listing {
    struct Media {
        /// Keys are in lower case.
        std::map<std::string, fs::path> by_stem;
        std::map<std::string, fs::path> by_id;
        /// Worked out when first asked for.
        mutable std::optional<std::vector<fs::path>> allowed;
        std::vector<fs::path> all;
    };
    /// By lower-case name.
    std::multimap<std::string, fs::directory_entry> entries;
    mutable std::map<MediaKind, Media> media;
};

struct Reach::State {
    fs::path folder;
    Surroundings around{folder};
    std::map<fs::path::string_type, Listing> listings;
    std::set<fs::path> refused;
};

Reach::Reach(fs::path song_folder, Extent extent)
    : state_(std::make_shared<State>(State{.folder = std::move(song_folder)})), extent_(extent) {}

Reach Reach::with_extent(Extent extent) const {
    Reach other = *this;
    other.extent_ = extent;
    return other;
}

bool Reach::allows(const fs::path& place) const {
    const Surroundings& around = state_->around;
    std::error_code error;
    // Most files lie beside their chart, and one look at them is enough.
    if (extent_ == Extent::anywhere ||
        (place.parent_path() == state_->folder && fs::is_regular_file(fs::symlink_status(place, error)))) {
        return true;
    }
    const fs::path real = fs::canonical(place, error);
    if (error || around.song.empty()) {
        return is_archived(place) && allows(place.parent_path());
    }
    if (around.is_loose) {
        return real == around.song || (real.parent_path() == around.song && !fs::is_directory(real, error));
    }
    const auto is_mod_asset = [&](const fs::path& mod) {
        return around.is_mod(mod) && is_called_one_of(first_step(mod, real), mod_asset_folders);
    };
    return !first_step(around.above.empty() ? around.song : around.above.front(), real).empty() ||
           (extent_ == Extent::mod && std::ranges::any_of(around.above, is_mod_asset));
}

const fs::path& Reach::song_folder() const {
    return state_->folder;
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
    const auto& files = listing_of(parent).media[kind].by_stem;
    const auto found = files.find(to_lower(text.substr(name_start)));
    return found != files.end() && admits(found->second) ? found->second : fs::path{};
}

fs::path Reach::media_with_id(std::string_view id, MediaKind kind) const {
    if (id.empty()) {
        return {};
    }
    const auto& files = listing_of({}).media[kind].by_id;
    const auto found = files.find(to_lower(id));
    return found != files.end() && admits(found->second) ? found->second : fs::path{};
}

const std::vector<fs::path>& Reach::candidates(MediaKind kind, const fs::path& inside) const {
    const Listing::Media& files = listing_of(inside).media[kind];
    if (!files.allowed) {
        files.allowed.emplace();
        std::ranges::copy_if(files.all, std::back_inserter(*files.allowed), [&](const fs::path& found) {
            return !state_->around.is_loose && admits(found);
        });
    }
    return *files.allowed;
}

std::vector<std::string_view> Reach::names() const {
    std::vector<std::string_view> all;
    for (const auto& [name, entry] : listing_of({}).entries) {
        all.emplace_back(name);
    }
    return all;
}

std::vector<fs::path> Reach::take_refused() const {
    const std::set<fs::path> refused = std::exchange(state_->refused, {});
    return {refused.begin(), refused.end()};
}

const Reach::Listing& Reach::listing_of(const fs::path& place) const {
    const fs::path& path = place.empty() ? state_->folder : place;
    const auto [known, is_new] = state_->listings.try_emplace(path.native());
    Listing& listing = known->second;
    if (!is_new) {
        return listing;
    }
    std::error_code error;
    for (fs::directory_iterator entry(path.empty() ? "." : path, error), end; !error && entry != end;
         entry.increment(error)) {
        listing.entries.emplace(to_lower(utf8_of(entry->path().filename())), *entry);
    }
    for (const auto& [name, entry] : listing.entries) {
        const MediaKind kind = media_kind(entry.path());
        if (kind == MediaKind::none || is_hidden_name(name) || !entry.is_regular_file(error)) {
            continue;
        }
        Listing::Media& files = listing.media[kind];
        const fs::path& found = files.all.emplace_back(path / entry.path().filename());
        const std::string stem = name.substr(0, name.rfind('.'));
        const std::size_t id_start = stem.rfind('[') + 1;
        const bool has_id = id_start != 0 && stem.ends_with(']');
        files.by_stem.emplace(stem, found);
        files.by_id.emplace(has_id ? stem.substr(id_start, stem.size() - id_start - 1) : stem, found);
    }
    return listing;
}

fs::path Reach::find(std::string_view name, const fs::path& from, fs::file_type type) const {
    const std::string text = with_forward_slashes(name);
    constexpr std::ptrdiff_t deepest = 64;
    if (text.empty() || text.find('\0') != std::string::npos || std::ranges::count(text, '/') > deepest) {
        return {};
    }
    std::error_code error;
    const fs::path& start = from.empty() ? state_->folder : from;
    fs::path found = text.starts_with('/') ? "/" : start;
    for (const std::string_view part : split(text, '/')) {
        if (part.empty()) {
            continue;
        }
        if (fs::path exact = found / path_from_utf8(part); fs::exists(exact, error)) {
            found = std::move(exact);
            continue;
        }
        // By its real name, or the many ways to spell one folder would each keep a listing.
        const auto& entries = listing_of(found == start ? found : fs::canonical(found, error)).entries;
        const auto entry = entries.find(to_lower(part));
        if (entry == entries.end()) {
            return {};
        }
        found /= entry->second.path().filename();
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
