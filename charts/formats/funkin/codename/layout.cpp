#include "charts/formats/funkin/codename/layout.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/json/document.h"
#include "engine/base/same_file.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace tutti::charts::funkin::codename {
namespace {

namespace fs = std::filesystem;

std::string lower_name(const fs::path& path) {
    return to_lower(utf8_of(path.filename()));
}

/// By the names in its path alone.
std::optional<Place> apparent_place(const fs::path& file) {
    const fs::path parent = absolute_path(file).lexically_normal().parent_path();
    const bool is_variant = lower_name(parent) != "charts";
    const fs::path charts = is_variant ? parent.parent_path() : parent;
    if (lower_name(charts) != "charts") {
        return std::nullopt;
    }
    const fs::path song = (file.parent_path() / (is_variant ? "../.." : "..")).lexically_normal();
    return Place{.song_folder = song.has_filename() ? song : song.parent_path(),
                 .song_name = utf8_of(charts.parent_path().filename()),
                 .variant = is_variant ? utf8_of(parent.filename()) : "",
                 .difficulty = utf8_of(file.stem())};
}

/// Not `list_song_folder`, which would gather in turn, and without end where a link leads back.
SongFolder plain_listing(const fs::path& path) {
    SongFolder folder{.path = path};
    for (fs::directory_iterator entry(path, folder.error), end; !folder.error && entry != end;
         entry.increment(folder.error)) {
        std::error_code ignored;
        if (is_hidden_name(lower_name(entry->path()))) {
            continue;
        }
        if (entry->is_regular_file(ignored)) {
            folder.files.push_back(entry->path());
        } else if (entry->is_directory(ignored)) {
            folder.subfolders.push_back(entry->path());
        }
    }
    std::ranges::sort(folder.files);
    std::ranges::sort(folder.subfolders);
    return folder;
}

/// Those that the metadata lists come first, then the usual difficulties, then the rest as they were.
void sort_as_listed(std::vector<fs::path>& paths, const fs::path& meta, std::string_view key) {
    Diagnostics left_to_the_reader;
    const auto document =
        meta.empty() || paths.size() < 2 ? std::nullopt : json::parse(Source(meta, left_to_the_reader));
    std::map<std::string, std::size_t> ranks;
    for (const json::Value& name :
         document ? document->root()[key].items() : std::span<const json::Value>()) {
        ranks.try_emplace(to_lower(name.text()), ranks.size());
    }
    std::ranges::stable_sort(paths, {}, [&](const fs::path& path) {
        const std::string name = to_lower(utf8_of(path.stem()));
        const auto listed = ranks.find(name);
        return std::tuple(listed == ranks.end() ? ranks.size() : listed->second,
                          tier_named(name).value_or(Tier::edit));
    });
}

bool holds_music(const SongFolder& folder) {
    return std::ranges::count(folder.files, MediaKind::audio, media_kind) > 0;
}

} // namespace

std::optional<Place> place_of(const Source& source) {
    std::optional<Place> place = apparent_place(source.path());
    if (!place) {
        return std::nullopt;
    }
    const Reach& reach = source.reach();
    const bool was_gathered = (reach.song_folder() / "chart").parent_path() != source.path().parent_path();
    std::error_code ignored;
    const bool is_song = was_gathered || ((fs::is_directory(place->song_folder / "song", ignored) ||
                                           fs::exists(place->song_folder / "meta.json", ignored)) &&
                                          reach.candidates(MediaKind::audio).empty());
    return is_song ? place : std::nullopt;
}

Place place_or_guess(const Source& source) {
    if (const std::optional<Place> place = place_of(source)) {
        return *place;
    }
    if (const std::optional<Place> place = apparent_place(source.path()); place && place->variant.empty()) {
        return *place;
    }
    const ChartFileName name = split_file_name(source.path());
    return {.song_folder = source.reach().song_folder(),
            .difficulty = name.difficulty.empty() ? name.title : name.difficulty};
}

void gather_charts(SongFolder& folder) {
    const auto charts = std::ranges::find(folder.subfolders, "charts", lower_name);
    if (charts == folder.subfolders.end() ||
        (std::ranges::count(folder.subfolders, "song", lower_name) == 0 &&
         std::ranges::count(folder.files, "meta.json", lower_name) == 0)) {
        return;
    }
    const Reach reach(folder.path);
    const fs::path meta = reach.file("meta.json");
    SongFolder top = plain_listing(*charts);
    std::vector<fs::path> variants = std::exchange(top.subfolders, {});
    sort_as_listed(variants, meta, "variants");
    std::vector<SongFolder> parts{std::move(top)};
    std::ranges::transform(variants, std::back_inserter(parts), plain_listing);
    // Then it is a pack of other songs, or has a fault that the walk will report.
    if (std::ranges::any_of(parts, [](const SongFolder& part) { return part.error || holds_music(part); })) {
        return;
    }
    folder.subfolders.erase(charts);
    for (SongFolder& part : parts) {
        const fs::path own_meta = reach.file("meta-" + utf8_of(part.path.filename()) + ".json");
        sort_as_listed(part.files, own_meta.empty() ? meta : own_meta, "difficulties");
        std::ranges::copy_if(part.files, std::back_inserter(folder.chart_files),
                             [](const fs::path& file) { return has_chart_name(lower_name(file)); });
        std::ranges::move(part.files, std::back_inserter(folder.files));
        std::ranges::move(part.subfolders, std::back_inserter(folder.subfolders));
    }
}

fs::path song_folder_above(const fs::path& file) {
    const std::optional<Place> place = apparent_place(file);
    if (!place) {
        return {};
    }
    const SongFolder song = list_song_folder(place->song_folder);
    return song.error || std::ranges::count(song.subfolders, "charts", lower_name) > 0 ? fs::path()
                                                                                       : song.path;
}

} // namespace tutti::charts::funkin::codename
