#include "charts/own_files.h"

#include "charts/formats/formats.h"
#include "charts/load.h"
#include "charts/mod/mod_folders.h"
#include "engine/base/same_file.h"

#include <algorithm>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

bool reads_file(const Song& song, const fs::path& place) {
    const auto is_it = [&](const fs::path& file) { return is_same_file(file, place); };
    return std::ranges::any_of(media_of(song), is_it) ||
           std::ranges::any_of(song.charts,
                               [&](const Chart& chart) { return std::ranges::any_of(chart.files, is_it); });
}

/// The song may have been read from one file of its folder, or without a file that has mistakes.
bool neighbour_reads_file(const Song& song, const fs::path& place, const Format* remade) {
    const Reach reach(song.folder, Reach::Extent::mod);
    if (!reach.allows(place)) {
        return false;
    }
    SongFolder folder = list_song_folder(song.folder);
    for (const fs::path& file : folder.files) {
        Diagnostics ignored;
        const Source source(file, ignored, &reach);
        const Candidate candidate(source);
        if (is_companion(candidate.name) && is_same_file(file, place)) {
            return true;
        }
        const bool is_read = !song.charts.empty() && song.charts.front().files.front() == file;
        const Format* format = has_chart_name(candidate.name) && !is_read ? format_of(candidate) : nullptr;
        if (format == nullptr || (format == remade && format->name != song.format)) {
            continue;
        }
        folder.chart_files = {file};
        if (is_same_file(file, place) ||
            reads_file(load_listed_song(folder, reach, {.pacing = {.glimpse = true}}).song.value_or(Song()),
                       place)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::set<fs::path> media_of(const Song& song) {
    const Art& art = song.art;
    std::set<fs::path> files{art.jacket,   art.banner,        art.background,
                             art.cd_title, art.preview_video, song.preview.file};
    for (const Chart& chart : song.charts) {
        files.insert(chart.keysounds.begin(), chart.keysounds.end());
        for (const AudioStem& stem : chart.audio) {
            files.insert(stem.file);
        }
        for (const BackgroundChange& change : chart.backgrounds) {
            files.insert(change.file);
            files.insert(change.second_file);
        }
    }
    files.erase(fs::path());
    return files;
}

bool is_own_file(const Song& song, const fs::path& place, const Format* remade) {
    const fs::path real = real_place(place);
    if (std::error_code missing; !fs::is_regular_file(real, missing)) {
        return false;
    }
    const auto has_cast = [](const Chart& chart) { return !chart.cast.characters.empty(); };
    return reads_file(song, real) || neighbour_reads_file(song, real, remade) ||
           (std::ranges::any_of(song.charts, has_cast) && mod::ModFolders(song.folder).holds(real));
}

} // namespace tutti::charts
