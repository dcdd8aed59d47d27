#include "charts/formats/events/written_event.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/view/cbin_store.h"
#include "charts/formats/funkin/view/header.h"
#include "charts/formats/reach.h"
#include "charts/note_stream.h"

namespace tutti::charts::funkin {
namespace {

constexpr std::string_view manifest_name = "chart/manifest.txt";

/// A chart of ordinary size is kept in memory, where no later save of its file can reach it.
std::shared_ptr<const NoteStore> open_view_notes(BlockIndex index) {
    constexpr NoteIndex most_in_memory = 100'000;
    std::shared_ptr<const NoteStore> streamed = stream_notes(std::move(index));
    if (streamed->summary().count > most_in_memory) {
        return streamed;
    }
    std::vector<Note> notes;
    notes.reserve(streamed->summary().count);
    for (NoteStream stream(*streamed); stream.peek() != nullptr; stream.pop()) {
        notes.push_back(*stream.peek());
    }
    return store_notes(std::move(notes));
}

bool is_view(const Candidate& file) {
    const auto has_beside = [&](std::string_view name) { return !file.source.reach().file(name).empty(); };
    if (file.name == "header.txt") {
        return has_beside("chart.cbin") || has_beside(manifest_name) ||
               file.head().find("Instrumental:") != std::string_view::npos;
    }
    return file.name == "chart.cbin" || (file.name == "events.txt" && has_beside("chart.cbin"));
}

Song read_view(const Source& source, const ReadOptions& options) {
    const std::filesystem::path notes_file = source.reach().file("chart.cbin");
    if (notes_file.empty()) {
        source.error({},
                     source.reach().file(manifest_name).empty()
                         ? "there is no chart.cbin beside this header"
                         : "this song is in Funkin' View's sharded layout (chart/manifest.txt); Tutti reads "
                           "the chart.cbin of December 2024");
        return {};
    }
    Song song{.title = folder_name_of(source.path())};
    Chart& chart = song.charts.emplace_back(start_chart(notes_file, "funkin-view"));
    const Source notes(notes_file, source.diagnostics());
    set_difficulty(chart, "Normal");
    if (const auto header = add_file_beside(chart, "header.txt", source)) {
        read_view_header(source.other(chart.files[*header]), song, chart);
    } else {
        notes.error({}, "there is no header.txt beside this chart");
    }
    for (int type = 1; type < PackedNote::types; ++type) {
        chart.add_details({.variant = std::to_string(type)});
    }
    if (auto index = index_blocks(notes, chart.lanes.count, !song.metadata.contains("time signature"),
                                  options.pacing)) {
        song.is_glimpse = index->is_glimpse;
        set_notes(chart, open_view_notes(std::move(*index)));
    }
    return song;
}

} // namespace

extern const Format view_format{
    .name = "funkin-view",
    .extensions = ".txt .cbin",
    .recognises = is_view,
    .binary_extension = ".cbin",
    .extent = Reach::Extent::mod,
    .read = read_view,
    .write = write_view,
    .is_folder = true,
    .has_no_offset = true,
};

} // namespace tutti::charts::funkin
