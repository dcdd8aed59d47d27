#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/precedence.h"
#include "charts/formats/stepmania/song_reader.h"
#include "charts/formats/stepmania/writer/ssc_writer.h"
#include "charts/formats/stepmania/writer/typed_measures.h"
#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

Contents sort_ssc_tags(const Simfile& file, std::vector<Tag> tags) {
    Contents contents;
    std::optional<Tags> open_chart;
    std::string_view opened_at;
    const auto drop_open_chart = [&] {
        if (open_chart) {
            file.warn(opened_at, "this chart is skipped: no #NOTES ends it");
        }
    };
    for (Tag& tag : tags) {
        if (tag.name == "notedata") {
            drop_open_chart();
            open_chart.emplace();
            opened_at = tag.value;
        } else if (!is_notes_tag(tag)) {
            (open_chart && tag.name != "version" ? *open_chart : contents.song).all.push_back(std::move(tag));
        } else if (open_chart) {
            contents.charts.push_back({std::move(*open_chart), rows_in(tag.value)});
            open_chart.reset();
        } else if (std::optional<ChartText> chart = chart_of_fields(file, tag)) {
            contents.charts.push_back(std::move(*chart));
        }
    }
    drop_open_chart();
    return contents;
}

void tidy_ssc(const Simfile& file, TimingTags& timing) {
    for (const TimingList* list : {&timing.bpms, &timing.stops, &timing.delays}) {
        const auto negative =
            std::ranges::find_if(*list, [](const TimingEntry& entry) { return entry.value() < 0; });
        if (negative != list->end()) {
            file.not_played(negative->text, "an .ssc skips negative tempos and pauses; write #WARPS instead");
        }
    }
    if (file.is_before_split_timing()) {
        for (TimingEntry& warp : timing.warps) {
            warp.values[0] -= warp.value() > warp.beat ? warp.beat : 0;
        }
    }
    tidy(timing);
}

TimingTags read_ssc_song_timing(const Simfile& file) {
    TimingTags timing = read_lists(file, file.song(), ssc_lists);
    timing.offset = read_offset(file, file.song());
    tidy_ssc(file, timing);
    return timing;
}

std::optional<TimingTags> read_ssc_chart_timing(const Simfile& file, const Tags& chart,
                                                const TimingTags& song) {
    TimingTags timing = read_lists(file, chart, ssc_lists);
    const auto* written = std::ranges::find_if(
        ssc_lists, [&](const ListSyntax& syntax) { return !(timing.*syntax.list).empty(); });
    const bool has_lists = written != ssc_lists.end();
    const std::string_view place = has_lists ? (timing.*written->list).front().text : "";
    if (file.is_before_split_timing()) {
        if (has_lists) {
            file.not_played(place, "a chart's own timing is not used before #VERSION 0.7");
        }
        return std::nullopt;
    }
    const double offset = read_offset(file, chart, song.offset);
    if (!has_lists && offset == song.offset) {
        return std::nullopt;
    }
    if (has_lists) {
        const auto is_tempo = [](const TimingEntry& entry) { return entry.beat >= 0 && entry.value() > 0; };
        if (std::ranges::none_of(timing.bpms, is_tempo)) {
            file.warn(place, "this chart has timing of its own but no #BPMS, so it borrows the song's");
            timing.bpms = song.bpms;
        }
        tidy_ssc(file, timing);
    } else {
        timing = song;
    }
    timing.offset = offset;
    return timing;
}

} // namespace

const Dialect ssc_dialect{.extension = ".ssc",
                          .has_badges = true,
                          .sort_tags = sort_ssc_tags,
                          .read_header = read_song_header,
                          .read_song_timing = read_ssc_song_timing,
                          .read_chart_timing = read_ssc_chart_timing};

extern const Format ssc_format{.name = "ssc",
                               .extensions = ".ssc",
                               .arrange = arrange_simfiles,
                               .read = read_as<ssc_dialect>,
                               .write = write_ssc,
                               .write_notes = write_measures};

} // namespace tutti::charts::stepmania
