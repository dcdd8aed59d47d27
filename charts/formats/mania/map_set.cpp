#include "charts/formats/mania/map_set.h"

#include "charts/formats/footprint.h"
#include "charts/formats/merge_song.h"
#include "engine/base/archived_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tutti::charts::mania {
namespace {

namespace fs = std::filesystem;

bool is_map(const fs::path& file, const MapReader& reader) {
    return equal_ignoring_case(utf8_of(file.extension()), reader.extension);
}

Song read_one_map(const Source& source, const MapFiles& files, const MapReader& reader) {
    const std::optional<std::string> text = source.read_text();
    return text ? reader.read(source, *text, files) : Song();
}

/// Each map has diagnostics of its own, so that a broken one can be left out.
std::vector<Song> read_members(const Source& archive, std::span<const fs::path> maps, const MapFiles& files,
                               const MapReader& reader, Diagnostics& mistakes) {
    std::vector<Song> songs;
    std::size_t footprint = 0;
    for (auto map = maps.begin(); map != maps.end() && !archive.diagnostics().has_errors(); ++map) {
        Diagnostics its_own;
        const Source source(*map, its_own, &archive.reach());
        const std::optional<std::string> text = source.read_text();
        if (text && reader.is_for_other_game != nullptr && reader.is_for_other_game(*text)) {
            continue;
        }
        Song song = text ? reader.read(source, *text, files) : Song();
        if (its_own.has_errors()) {
            mistakes.take(its_own, Severity::error);
            continue;
        }
        archive.diagnostics().take(its_own, Severity::warning);
        for (Chart& chart : songs.emplace_back(std::move(song)).charts) {
            chart.files.push_back(archive.path());
            footprint += footprint_of(chart);
        }
        if (footprint > largest_footprint) {
            archive.error({}, footprint_refusal());
        }
    }
    return songs;
}

Song read_set(const Source& archive, const ReadOptions& options, const MapReader& reader) {
    std::vector<fs::path> members;
    try {
        members = files_in_archive(archive.path());
    } catch (const std::overflow_error& error) {
        archive.error(
            {}, fmt::format("cannot read the archive where it lies: {}; drop it on the window to install it",
                            error.what()));
        return {};
    } catch (const std::runtime_error& error) {
        archive.error({}, fmt::format("cannot read the archive: {}", error.what()));
        return {};
    }
    const MapFiles files(members);
    std::erase_if(members, [&](const fs::path& file) { return !is_map(file, reader); });
    // An archive can hold a name twice, and only one can be read.
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    if (members.empty()) {
        archive.error({}, fmt::format("the archive holds no {} file", reader.extension));
        return {};
    }
    Diagnostics mistakes;
    std::vector<Song> songs = read_members(archive, members, files, reader, mistakes);
    const bool goes_on = options.skips_broken_files && !songs.empty();
    archive.diagnostics().take(mistakes, goes_on ? Severity::warning : Severity::error);
    if (goes_on && mistakes.has_errors()) {
        archive.warning({}, "its maps that have mistakes are left out");
    }
    if (archive.diagnostics().has_errors()) {
        return {};
    }
    if (songs.empty()) {
        // Its error says which game the set is for.
        return read_one_map(archive.other(members.front()), files, reader);
    }
    std::ranges::stable_sort(songs, {}, [](const Song& song) { return place_in_set(song.charts.front()); });
    for (Song& later : std::span(songs).subspan(1)) {
        merge_into(songs.front(), std::move(later));
    }
    // It is whole, and the archives beside it are other songs.
    songs.front().is_set = false;
    return std::move(songs.front());
}

} // namespace

Song read_map_or_set(const Source& source, const ReadOptions& options, const MapReader& reader) {
    return is_map(source.path(), reader) ? read_one_map(source, MapFiles(source.reach()), reader)
                                         : read_set(source, options, reader);
}

} // namespace tutti::charts::mania
