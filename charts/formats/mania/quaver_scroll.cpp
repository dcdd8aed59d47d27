#include "charts/formats/mania/quaver_scroll.h"

#include "charts/formats/mania/timing.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace tutti::charts::mania {
namespace {

/// Its lists are merged into every group's.
constexpr std::string_view global_group = "$Global";
/// Its lists are those at the top of the file.
constexpr std::string_view default_group = "$Default";

std::vector<Change> changes_in(const yaml::Node& list, const QuaverValues& values) {
    std::vector<Change> changes;
    for (const yaml::Node& entry : values.entries(list)) {
        changes.push_back({values.ms(entry["StartTime"]), values.single(entry["Multiplier"])});
    }
    std::ranges::stable_sort(changes, {}, &Change::ms);
    return changes;
}

std::vector<Change> merged(const std::vector<Change>& own, const std::vector<Change>& global) {
    std::vector<Change> all;
    std::ranges::merge(own, global, std::back_inserter(all), {}, &Change::ms, &Change::ms);
    return all;
}

std::vector<TempoPoint> tempos_in(const yaml::Node& list, const QuaverValues& values) {
    std::vector<TempoPoint> tempos;
    for (const yaml::Node& entry : values.entries(list)) {
        const std::string_view signature = entry["Signature"].text;
        tempos.push_back({values.ms(entry["StartTime"]), values.number(entry["Bpm"]),
                          signature == "Triple" ? 3 : parse_number(signature).value_or(4),
                          values.flag(entry["Hidden"]) ? Meter::Lines::none : Meter::Lines::all});
    }
    std::ranges::stable_sort(tempos, {}, &TempoPoint::ms);
    return tempos;
}

} // namespace

GroupNumbers group_numbers_of(const yaml::Node& root) {
    GroupNumbers numbers;
    for (const yaml::Node& group : root["TimingGroups"].items()) {
        if (group.key != global_group && group.key != default_group && !group.key.empty()) {
            numbers.try_emplace(group.key, static_cast<std::uint32_t>(numbers.size() + 1));
        }
    }
    return numbers;
}

void read_quaver_scroll(const yaml::Node& root, const GroupNumbers& groups, const QuaverValues& values,
                        SongTime end, Chart& chart) {
    const yaml::Node& written = root["TimingGroups"];
    if (written.items().size() > limits::scroll_groups) {
        values.source().error(written.offset,
                              fmt::format("the map has more than {} groups", limits::scroll_groups));
        return;
    }
    const std::vector<Change> global_speeds = changes_in(written[global_group]["ScrollVelocities"], values);
    const std::vector<Change> global_factors =
        changes_in(written[global_group]["ScrollSpeedFactors"], values);
    if ((groups.size() + 1) * (global_speeds.size() + global_factors.size()) > limits::timing_points) {
        values.source().error(written[global_group].offset,
                              fmt::format("with these in each group, the map has more than {} timing points",
                                          limits::timing_points));
        return;
    }
    chart.scroll.groups.resize(groups.size() + 1);
    const auto set_group = [&](std::uint32_t number, const yaml::Node& group,
                               const std::vector<Change>& speeds, double initial) {
        chart.scroll.groups[number] = {
            .number = number,
            .position = position_of(merged(speeds, global_speeds), initial),
            .scale = scale_of(merged(changes_in(group["ScrollSpeedFactors"], values), global_factors))};
    };

    const std::vector<TempoPoint> tempos = tempos_in(root["TimingPoints"], values);
    chart.tempo = tempo_map_of(tempos);
    chart.scroll.holds_span_turns = !values.flag(root["LegacyLNRendering"]);
    const std::vector<Change> velocities = changes_in(root["SliderVelocities"], values);
    if (values.flag(root["BPMDoesNotAffectScrollVelocity"])) {
        set_group(0, root, velocities, values.single(root["InitialScrollVelocity"]));
    } else {
        const std::vector<Change> speeds = speeds_of(tempos, velocities, base_bpm(tempos, end, Tie::later));
        set_group(0, root, speeds, speeds.empty() ? 1 : speeds.front().value);
    }
    for (const yaml::Node& group : written.items()) {
        if (const auto number = groups.find(group.key); number != groups.end()) {
            set_group(number->second, group, changes_in(group["ScrollVelocities"], values),
                      values.single(group["InitialScrollVelocity"]));
        }
    }
}

} // namespace tutti::charts::mania
