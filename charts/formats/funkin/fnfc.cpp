#include "charts/formats/formats.h"
#include "charts/formats/funkin/vslice.h"
#include "charts/formats/json/document.h"
#include "charts/song_folder.h"
#include "engine/base/archived_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

namespace fs = std::filesystem;

bool is_named_as_vslice_chart(const fs::path& file) {
    const std::string name = to_lower(utf8_of(file.filename()));
    return name.ends_with(".json") && name.find("-chart") != std::string::npos && !is_companion(name);
}

/// In lower case; empty if the archive does not say.
std::string song_id_in(std::span<const fs::path> files, const Source& source) {
    const fs::path manifest = file_named("manifest.json", files);
    const auto document = manifest.empty() ? std::nullopt : json::parse(source.other(manifest));
    return document ? to_lower(document->root()["songId"].text()) : "";
}

Song read_fnfc(const Source& source, const ReadOptions& /*options*/) {
    std::vector<fs::path> files;
    try {
        files = files_in_archive(source.path());
    } catch (const std::runtime_error& error) {
        source.error({}, fmt::format("cannot read the archive: {}", error.what()));
        return {};
    }
    const std::string id = song_id_in(files, source);
    std::vector<fs::path> chart_files;
    std::ranges::copy_if(files, std::back_inserter(chart_files), [&](const fs::path& file) {
        return is_named_as_vslice_chart(file) && (id.empty() || VsliceName(file).id == id);
    });
    if (chart_files.empty()) {
        source.error({}, fmt::format("the archive holds no {}-chart.json", id.empty() ? "SONG" : id));
        return {};
    }
    // An archive can hold a name twice, and only the first can be read.
    std::ranges::sort(chart_files, {},
                      [](const fs::path& file) { return std::pair(VsliceName(file).variation, file); });
    chart_files.erase(std::unique(chart_files.begin(), chart_files.end()), chart_files.end());

    Song song = read_vslice_charts(chart_files, source, files);
    song.format = "fnf-vslice";
    for (Chart& chart : song.charts) {
        chart.files.push_back(source.path());
    }
    return song;
}

/// Mods leave the editor's drafts beside the charts that were made from them.
void pass_over_drafts(SongFolder& folder) {
    const auto is_draft = [](const fs::path& file) {
        return equal_ignoring_case(utf8_of(file.extension()), ".fnfc");
    };
    if (std::ranges::any_of(folder.chart_files, is_draft) &&
        std::ranges::any_of(folder.chart_files, is_named_as_vslice_chart)) {
        std::erase_if(folder.chart_files, is_draft);
    }
}

} // namespace

/// The archive that V-Slice's chart editor saves.
extern const Format fnfc_format{
    .name = "fnfc",
    .extensions = ".fnfc",
    .arrange = pass_over_drafts,
    .extent = Reach::Extent::mod,
    .read = read_fnfc,
};

} // namespace tutti::charts::funkin
