#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/negative_timing.h"
#include "charts/formats/stepmania/song_reader.h"
#include "charts/formats/stepmania/writer/typed_measures.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

Contents sort_sm_tags(const Simfile& file, std::vector<Tag> tags) {
    Contents contents;
    for (Tag& tag : tags) {
        if (!is_notes_tag(tag)) {
            contents.song.all.push_back(std::move(tag));
        } else if (std::optional<ChartText> chart = chart_of_fields(file, tag)) {
            contents.charts.push_back(std::move(*chart));
        }
    }
    return contents;
}

void warn_of_ssc_lists(const Simfile& file) {
    for (const std::string_view name : {"warps", "fakes", "scrolls", "speeds", "combos"}) {
        const std::string_view entries = file.song().raw(name);
        // Editors write one entry that changes nothing into all but these two.
        const bool counts_alone = name == "warps" || name == "fakes";
        if (counts_alone ? !entries.empty()
                         : entries.find('=', entries.find(',')) != std::string_view::npos) {
            file.not_played(
                entries, fmt::format("#{} has no effect in an .sm; save the song as .ssc", to_upper(name)));
        }
    }
}

TimingTags read_sm_timing(const Simfile& file) {
    warn_of_ssc_lists(file);
    TimingTags timing = read_lists(file, file.song(), sm_lists);
    timing.offset = read_offset(file, file.song());
    turn_negatives_into_warps(timing);
    tidy(timing);
    return timing;
}

} // namespace

const Dialect sm_dialect{.extension = ".sm",
                         .sort_tags = sort_sm_tags,
                         .read_header = read_song_header,
                         .read_song_timing = read_sm_timing};

extern const Format sm_format{
    .name = "sm", .extensions = ".sm", .read = read_as<sm_dialect>, .write_notes = write_measures};

} // namespace tutti::charts::stepmania
