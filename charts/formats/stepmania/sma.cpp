#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/negative_timing.h"
#include "charts/formats/stepmania/song_reader.h"
#include "charts/formats/stepmania/writer/typed_measures.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

constexpr auto sma_lists = [] {
    constexpr auto own = std::to_array<ListSyntax>({
        {"beatspermeasure", &TimingTags::signatures, "beat=beats"},
        {"tickcount", &TimingTags::tick_counts, "beat=ticks"},
        {"multiplier", &TimingTags::combos, "beat=hit or beat=hit=miss", 1, 6},
        {"fakes", &TimingTags::fakes, "beat=length"},
        {"speed", &TimingTags::speeds, "beat=ratio or beat=ratio=length", 1, 2},
    });
    std::array<ListSyntax, sm_lists.size() + own.size()> all{};
    std::ranges::copy(own, std::ranges::copy(sm_lists, all.begin()).out);
    return all;
}();

/// Null for a tag that writes none.
TimingList TimingTags::*sma_list_of(const Tag& tag) {
    const auto* syntax = std::ranges::find(sma_lists, tag.name, &ListSyntax::tag);
    return syntax == sma_lists.end() ? nullptr : syntax->list;
}

bool is_sma_timing(const Tag& tag) {
    return tag.name == "offset" || sma_list_of(tag) != nullptr;
}

/// Follows which timing tags are in force as the charts go by.
class RunningTiming {
public:
    void add(Tag tag) { fresh_.push_back(std::move(tag)); }
    const std::vector<Tag>& unused() const { return fresh_; }

    /// Those for the next chart: the latest of each kind.
    const std::vector<Tag>& advance() {
        for (const Tag& tag : fresh_) {
            // The offset is the kind that has no list.
            std::erase_if(in_force_,
                          [&](const Tag& older) { return sma_list_of(older) == sma_list_of(tag); });
        }
        std::ranges::move(std::exchange(fresh_, {}), std::back_inserter(in_force_));
        // Each chart reads them afresh.
        tags_handed_out_ += in_force_.size();
        for (const Tag& tag : in_force_) {
            bytes_handed_out_ += tag.value.size();
        }
        if (tags_handed_out_ > most_tags || bytes_handed_out_ > limits::text_bytes) {
            throw Refusal(
                fmt::format("the timing of the file's charts adds up to more than {} tags or {} MiB",
                            most_tags, limits::text_bytes >> 20));
        }
        return in_force_;
    }

private:
    std::vector<Tag> in_force_;
    std::vector<Tag> fresh_;
    std::size_t tags_handed_out_ = 0;
    std::size_t bytes_handed_out_ = 0;
};

/// The song has the first chart's timing. A later chart has tags of its own once the timing has changed.
Contents sort_sma_tags(const Simfile& file, std::vector<Tag> tags) {
    Contents contents;
    RunningTiming timing;
    bool has_changed = false;
    for (Tag& tag : tags) {
        if (is_sma_timing(tag)) {
            has_changed = !contents.charts.empty();
            timing.add(std::move(tag));
        } else if (!is_notes_tag(tag)) {
            contents.song.all.push_back(std::move(tag));
        } else if (std::optional<ChartText> chart = chart_of_fields(file, tag)) {
            if (contents.charts.empty() || has_changed) {
                std::ranges::copy(timing.advance(),
                                  std::back_inserter((has_changed ? chart->tags : contents.song).all));
            }
            contents.charts.push_back(std::move(*chart));
        }
    }
    if (!timing.unused().empty() && !contents.charts.empty()) {
        file.not_played(timing.unused().front().value, "timing after the last #NOTES belongs to no chart");
    }
    return contents;
}

/// Takes a unit's letter off the end of a number, and says whether it was there.
bool take_unit(std::string_view& number, char unit) {
    number = trim(number);
    const bool has_unit = !number.empty() && to_lower(number.back()) == unit;
    number.remove_suffix(has_unit ? 1 : 0);
    return has_unit;
}

/// 0 if the file does not say.
double rows_in_a_beat(const Simfile& file) {
    const auto first = std::ranges::find(file.song().all, "rowsperbeat", &Tag::name);
    if (first == file.song().all.end()) {
        return 0;
    }
    const std::string_view entry = first->field(0).substr(0, first->field(0).find(','));
    return file.number(entry.substr(entry.find('=') + 1));
}

TimingEntry sma_entry(const Simfile& file, const ListSyntax& syntax, std::span<std::string_view> parts,
                      bool is_first, double rows) {
    const bool is_speed = syntax.list == &TimingTags::speeds;
    const bool starts_in_rows = take_unit(parts[0], 'r');
    const bool lasts_rows = syntax.list == &TimingTags::fakes && take_unit(parts[1], 'r');
    const bool lasts_seconds = is_speed && parts.size() > 2 && take_unit(parts[2], 's');
    if ((starts_in_rows || lasts_rows) && rows < 1) {
        throw Refusal("this counts in rows, but no #ROWSPERBEAT:0=N says how many make a beat",
                      file.offset_of(parts[0]));
    }
    // A multiplier of three values does not give the misses.
    const bool gives_only_hits = syntax.list == &TimingTags::combos && parts.size() == 4;
    TimingEntry entry = plain_entry(file, syntax, gives_only_hits ? parts.first(2) : parts, is_first);
    entry.beat /= starts_in_rows ? rows : 1;
    entry.values[0] /= lasts_rows ? rows : 1;
    if (is_speed) {
        constexpr double usual_beats = 4;
        entry.values[1] = parts.size() > 2 || is_first ? entry.values[1] : usual_beats;
        entry.values[2] = lasts_seconds ? 1 : 0;
    } else if (syntax.tag == "beatspermeasure") {
        entry.values[1] = 4;
    }
    return entry;
}

TimingTags read_sma_timing(const Simfile& file, const Tags& tags) {
    const double rows = rows_in_a_beat(file);
    TimingTags timing =
        read_lists(file, tags, sma_lists,
                   [rows](const Simfile& from, const ListSyntax& syntax, std::span<std::string_view> parts,
                          bool is_first) { return sma_entry(from, syntax, parts, is_first, rows); });
    timing.offset = read_offset(file, tags);
    turn_negatives_into_warps(timing);
    tidy(timing);
    return timing;
}

TimingTags read_sma_song_timing(const Simfile& file) {
    return read_sma_timing(file, file.song());
}

std::optional<TimingTags> read_sma_chart_timing(const Simfile& file, const Tags& chart,
                                                const TimingTags& /*song*/) {
    return std::ranges::any_of(chart.all, is_sma_timing) ? std::optional(read_sma_timing(file, chart))
                                                         : std::nullopt;
}

} // namespace

const Dialect sma_dialect{.extension = ".sma",
                          .sort_tags = sort_sma_tags,
                          .read_header = read_song_header,
                          .read_song_timing = read_sma_song_timing,
                          .read_chart_timing = read_sma_chart_timing};

extern const Format sma_format{
    .name = "sma", .extensions = ".sma", .read = read_as<sma_dialect>, .write_notes = write_measures};

} // namespace tutti::charts::stepmania
