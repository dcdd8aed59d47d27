#include "charts/formats/stepmania/timing_tags.h"

#include "charts/formats/stepmania/negative_timing.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

struct ListSyntax {
    std::string_view tag;
    TimingList TimingTags::*list;
    /// For messages.
    std::string_view shape;
    std::size_t least_values = 1;
    std::size_t most_values = 1;
    bool in_sm = false;
    bool in_ssc = true;
};

constexpr std::array<ListSyntax, 12> list_syntaxes{{
    {"bpms", &TimingTags::bpms, "beat=bpm", 1, 1, true},
    {"stops", &TimingTags::stops, "beat=seconds", 1, 1, true},
    {"freezes", &TimingTags::stops, "beat=seconds", 1, 1, true, false},
    {"delays", &TimingTags::delays, "beat=seconds", 1, 1, true},
    {"timesignatures", &TimingTags::signatures, "beat=numerator=denominator", 2, 2, true},
    {"tickcounts", &TimingTags::tick_counts, "beat=ticks", 1, 1, true},
    {"warps", &TimingTags::warps, "beat=length"},
    {"fakes", &TimingTags::fakes, "beat=length"},
    {"combos", &TimingTags::combos, "beat=hit or beat=hit=miss", 1, 2},
    {"labels", &TimingTags::labels, "beat=text"},
    {"scrolls", &TimingTags::scrolls, "beat=ratio"},
    {"speeds", &TimingTags::speeds, "beat=ratio=length=unit", 2, 3},
}};

void read_entry(const Simfile& file, std::string_view text, const ListSyntax& syntax, TimingList& list) {
    const auto count = static_cast<std::size_t>(std::ranges::count(text, '='));
    if (count < syntax.least_values || count > syntax.most_values) {
        file.warn(text,
                  fmt::format("{} is skipped: #{} takes {}, with decimal points and commas between entries",
                              in_quotes(text), to_upper(syntax.tag), syntax.shape));
        return;
    }
    const std::vector<std::string_view> parts = split(text, '=');
    TimingEntry entry{.beat = std::clamp(file.number(parts[0]), -farthest_beat, farthest_beat),
                      .text = parts[1]};
    for (std::size_t index = 0; index < count && syntax.list != &TimingTags::labels; ++index) {
        entry.values.at(index) = std::clamp(file.number(parts[index + 1]), -limits::bpm, limits::bpm);
    }
    if (syntax.list == &TimingTags::combos && count == 1) {
        entry.values[1] = entry.values[0];
    }
    list.push_back(entry);
}

/// The lists as written, sorted by beat.
TimingTags read_lists(const Simfile& file, const Tags& tags) {
    TimingTags timing;
    for (const Tag& tag : tags.all) {
        const auto* syntax = std::ranges::find(list_syntaxes, tag.name, &ListSyntax::tag);
        if (syntax == list_syntaxes.end() ||
            !(file.dialect() == Dialect::sm ? syntax->in_sm : syntax->in_ssc)) {
            continue;
        }
        TimingList& list = timing.*syntax->list;
        const std::string_view entries = tag.field(0);
        if (list.size() + static_cast<std::size_t>(std::ranges::count(entries, ',')) > limits::events) {
            throw Refusal(fmt::format("#{} has more than {} entries", to_upper(tag.name), limits::events));
        }
        for (const std::string_view entry : split(entries, ',')) {
            if (!trim(entry).empty()) {
                read_entry(file, trim(entry), *syntax, list);
            }
        }
    }
    for (const ListSyntax& syntax : list_syntaxes) {
        std::ranges::stable_sort(timing.*syntax.list, {}, &TimingEntry::beat);
    }
    return timing;
}

void keep_last_of_each_row(TimingList& list) {
    const auto same_row = [](const TimingEntry& a, const TimingEntry& b) { return a.row() == b.row(); };
    list.erase(list.begin(), std::unique(list.rbegin(), list.rend(), same_row).base());
}

/// Drops what StepMania skips.
void tidy(const Simfile& file, TimingTags& timing) {
    if (file.dialect() == Dialect::sm) {
        turn_negatives_into_warps(timing);
    } else if (file.is_before_split_timing()) {
        for (TimingEntry& warp : timing.warps) {
            warp.values[0] -= warp.value() > warp.beat ? warp.beat : 0;
        }
    }
    for (TimingList* list : {&timing.bpms, &timing.stops}) {
        std::erase_if(*list, [](const TimingEntry& entry) { return entry.beat < 0 || entry.value() <= 0; });
    }
    for (TimingList* list : {&timing.delays, &timing.warps, &timing.fakes}) {
        std::erase_if(*list, [](const TimingEntry& entry) { return entry.value() <= 0; });
    }
    std::erase_if(timing.signatures, [](const TimingEntry& entry) {
        return entry.beat < 0 || entry.values[0] < 1 || entry.values[1] < 1;
    });
    std::erase_if(timing.speeds,
                  [](const TimingEntry& entry) { return entry.beat < 0 || entry.values[1] < 0; });
    for (const ListSyntax& syntax : list_syntaxes) {
        keep_last_of_each_row(timing.*syntax.list);
    }
    const auto repeats = [](const TimingEntry& a, const TimingEntry& b) { return a.values == b.values; };
    timing.speeds.erase(std::unique(timing.speeds.begin(), timing.speeds.end(), repeats),
                        timing.speeds.end());
}

double read_offset(const Simfile& file, const Tags& tags, double inherited) {
    const double limit = to_seconds(time_limit);
    return std::clamp(file.number(tags, "offset").value_or(inherited), -2 * limit, 2 * limit);
}

} // namespace

Row row_of(double beat) {
    return std::llrint(std::clamp(beat, -farthest_beat, farthest_beat) * rows_per_beat);
}

std::size_t entry_count(const TimingTags& timing) {
    std::size_t count = 0;
    for (const ListSyntax& syntax : list_syntaxes) {
        count += syntax.in_ssc ? (timing.*syntax.list).size() : 0;
    }
    return count;
}

TimingTags read_song_timing(const Simfile& file) {
    TimingTags timing = read_lists(file, file.song());
    timing.offset = read_offset(file, file.song(), 0);
    tidy(file, timing);
    if (timing.bpms.empty()) {
        timing.bpms.push_back({.values = {default_bpm}});
    }
    return timing;
}

std::optional<TimingTags> read_chart_timing(const Simfile& file, const Tags& chart, const TimingTags& song) {
    if (file.is_before_split_timing()) {
        return std::nullopt;
    }
    TimingTags timing = read_lists(file, chart);
    const double offset = read_offset(file, chart, song.offset);
    const auto is_empty = [&](const ListSyntax& syntax) { return (timing.*syntax.list).empty(); };
    const auto* written = std::ranges::find_if_not(list_syntaxes, is_empty);
    if (written == list_syntaxes.end()) {
        if (offset == song.offset) {
            return std::nullopt;
        }
        timing = song;
    } else {
        const std::string_view place = (timing.*written->list).front().text;
        tidy(file, timing);
        if (timing.bpms.empty()) {
            file.warn(place, "this chart has timing of its own but no #BPMS, so it borrows the song's");
            timing.bpms = song.bpms;
        }
    }
    timing.offset = offset;
    return timing;
}

} // namespace tutti::charts::stepmania
