#include "charts/formats/stepmania/timing_tags.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

void read_list(const Simfile& file, std::string_view entries, const ListSyntax& syntax,
               const ReadEntry& read_entry, TimingList& list) {
    if (list.size() + static_cast<std::size_t>(std::ranges::count(entries, ',')) > limits::events) {
        throw Refusal(fmt::format("#{} has more than {} entries", to_upper(syntax.tag), limits::events));
    }
    for (const std::string_view written : split(entries, ',')) {
        const std::string_view text = trim(written);
        const auto count = static_cast<std::size_t>(std::ranges::count(text, '='));
        if (count >= syntax.least_values && count <= syntax.most_values) {
            std::vector<std::string_view> parts = split(text, '=');
            list.push_back(read_entry(file, syntax, parts, list.empty()));
        } else if (!text.empty()) {
            file.warn(text, fmt::format(
                                "{} is skipped: #{} takes {}, with decimal points and commas between entries",
                                in_quotes(text), to_upper(syntax.tag), syntax.shape));
        }
    }
}

void keep_last_of_each_row(TimingList& list) {
    const auto same_row = [](const TimingEntry& a, const TimingEntry& b) { return a.row() == b.row(); };
    list.erase(list.begin(), std::unique(list.rbegin(), list.rend(), same_row).base());
}

} // namespace

Row row_of(double beat) {
    return std::llrint(std::clamp(beat, -farthest_beat, farthest_beat) * rows_per_beat);
}

std::size_t entry_count(const TimingTags& timing) {
    std::size_t count = 0;
    for (const ListSyntax& syntax : ssc_lists) {
        count += (timing.*syntax.list).size();
    }
    return count;
}

TimingEntry plain_entry(const Simfile& file, const ListSyntax& syntax, std::span<std::string_view> parts,
                        bool /*is_first*/) {
    TimingEntry entry{.beat = std::clamp(file.number(parts[0]), -farthest_beat, farthest_beat),
                      .text = parts[1]};
    const std::size_t count = std::min(parts.size() - 1, entry.values.size());
    for (std::size_t index = 0; index < count && syntax.list != &TimingTags::labels; ++index) {
        entry.values.at(index) = std::clamp(file.number(parts[index + 1]), -limits::bpm, limits::bpm);
    }
    if (syntax.list == &TimingTags::combos && count == 1) {
        entry.values[1] = entry.values[0];
    }
    return entry;
}

TimingTags read_lists(const Simfile& file, const Tags& tags, std::span<const ListSyntax> syntaxes,
                      const ReadEntry& read_entry) {
    TimingTags timing;
    for (const Tag& tag : tags.all) {
        const auto syntax = std::ranges::find(syntaxes, tag.name, &ListSyntax::tag);
        if (syntax == syntaxes.end()) {
            continue;
        }
        TimingList& list = timing.*syntax->list;
        if (syntax->replaces && !list.empty()) {
            file.warn(tag.value, fmt::format("this #{} replaces the list before it", to_upper(tag.name)));
            list.clear();
        }
        read_list(file, tag.field(0), *syntax, read_entry, list);
    }
    for (const ListSyntax& syntax : ssc_lists) {
        std::ranges::stable_sort(timing.*syntax.list, {}, &TimingEntry::beat);
    }
    return timing;
}

double read_offset(const Simfile& file, const Tags& tags, double inherited) {
    const double limit = to_seconds(time_limit);
    return std::clamp(file.number(tags, "offset").value_or(inherited), -2 * limit, 2 * limit);
}

void tidy(TimingTags& timing) {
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
    for (const ListSyntax& syntax : ssc_lists) {
        keep_last_of_each_row(timing.*syntax.list);
    }
    const auto repeats = [](const TimingEntry& a, const TimingEntry& b) { return a.values == b.values; };
    timing.speeds.erase(std::unique(timing.speeds.begin(), timing.speeds.end(), repeats),
                        timing.speeds.end());
    if (timing.bpms.empty()) {
        timing.bpms.push_back({.values = {default_bpm}});
    }
}

} // namespace tutti::charts::stepmania
