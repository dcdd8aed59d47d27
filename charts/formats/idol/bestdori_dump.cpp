#include "charts/formats/idol/bestdori_dump.h"

#include "charts/formats/complete_song.h"
#include "charts/formats/file_name.h"
#include "charts/formats/json/document.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace tutti::charts::idol::bestdori {
namespace {

bool is_song_number(std::string_view text) {
    return !text.empty() && leading_digits(text) == text;
}

/// `7_3` is song 7 on expert.
ChartFileName split_dump_name(const Source& source) {
    ChartFileName name = names_of(source);
    const std::string number(leading_digits(name.title));
    for (std::size_t index = 0; index < difficulties.size() && !number.empty(); ++index) {
        if (name.title == fmt::format("{}_{}", number, index)) {
            return {number, std::string(difficulties.at(index))};
        }
    }
    return name;
}

/// What the lists in one folder say.
struct SongList {
    struct Entry {
        std::filesystem::path list_name;
        std::string title;
        std::array<double, difficulties.size()> levels{};
    };
    std::map<std::string, Entry, std::less<>> by_number;
    /// The first mistake in each list that cannot be read.
    std::vector<Diagnostic> mistakes;
};

/// The game has songs that share a title, and a title is what the library tells songs apart by.
void add_listed_songs(SongList& list, const json::Value& root, const std::filesystem::path& list_name,
                      std::set<std::string>& titles) {
    for (const json::Value& song : root.items()) {
        const auto regions = song["musicTitle"].items();
        const auto title = std::ranges::find_if(regions, &json::Value::is_string);
        if (title == regions.end() || list.by_number.contains(song.key())) {
            continue;
        }
        SongList::Entry entry{list_name, title->text()};
        if (!titles.insert(to_lower(entry.title)).second) {
            entry.title += fmt::format(" ({})", song.key());
        }
        for (std::size_t index = 0; index < entry.levels.size(); ++index) {
            entry.levels.at(index) =
                song["difficulty"][std::to_string(index)]["playLevel"].number().value_or(0);
        }
        list.by_number.emplace(song.key(), std::move(entry));
    }
}

SongList read_song_lists(const Reach& reach, const std::filesystem::path& folder) {
    SongList list;
    std::set<std::string> titles;
    for (const std::filesystem::path& name : reach.names_with_extension(".json", folder)) {
        // Those that start with a number are the charts, and may be thousands.
        if (!leading_digits(utf8_of(name)).empty() || !reach.allows(folder / name)) {
            continue;
        }
        Diagnostics diagnostics;
        const Source source(folder / name, diagnostics);
        if (source.read_head().value_or("").find("\"musicTitle\"") == std::string::npos) {
            continue;
        }
        if (const std::optional<json::Document> document = json::parse(source)) {
            add_listed_songs(list, document->root(), name, titles);
        } else if (const std::vector<Diagnostic> found = diagnostics.resolve(); !found.empty()) {
            list.mistakes.push_back(found.front());
        }
    }
    return list;
}

void take_from_list(Song& song, const std::string& number, const Source& source) {
    const Reach& reach = source.reach();
    Chart& chart = song.charts.front();
    std::vector<std::filesystem::path> folders = reach.folders_up();
    folders.front() = reach.song_folder();
    for (const std::filesystem::path& folder : folders) {
        const auto list = reach.once_for_folder<SongList>(folder, "bestdori",
                                                          [&] { return read_song_lists(reach, folder); });
        const auto found = list->by_number.find(number);
        if (found == list->by_number.end()) {
            for (const Diagnostic& mistake : list->mistakes) {
                chart.files.push_back(mistake.file);
                source.warning({},
                               fmt::format("the song list {} is ignored: line {}: {}",
                                           utf8_of(mistake.file.filename()), mistake.line, mistake.message));
            }
            continue;
        }
        const SongList::Entry& entry = found->second;
        song.title = song.title.empty() ? entry.title : song.title;
        const auto* difficulty = std::ranges::find(difficulties, to_lower(chart.difficulty));
        if (chart.level == 0 && difficulty != difficulties.end()) {
            chart.level = entry.levels.at(static_cast<std::size_t>(difficulty - difficulties.begin()));
        }
        chart.files.push_back(folder / entry.list_name);
        return;
    }
}

} // namespace

void complete_from_dump(Song& song, const Source& source) {
    const ChartFileName name = split_dump_name(source);
    if (song.charts.empty() || !is_song_number(name.title)) {
        return;
    }
    const Reach& reach = source.reach();
    Chart& chart = song.charts.front();
    if (chart.files.empty()) {
        chart.files.push_back(source.path());
    }
    if (chart.difficulty.empty()) {
        chart.difficulty = name.difficulty;
        chart.tier = tier_named(name.difficulty).value_or(chart.tier);
    }
    take_from_list(song, name.title, source);
    song.title = song.title.empty() ? name.title : song.title;
    song.art.jacket = reach.media(name.title, MediaKind::image);
    for (const std::string& stem : {utf8_of(source.path().stem()), name.title}) {
        if (const auto music = reach.media(stem, MediaKind::audio); chart.audio.empty() && !music.empty()) {
            chart.audio.push_back({.file = music});
        }
    }
}

} // namespace tutti::charts::idol::bestdori
