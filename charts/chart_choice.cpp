#include "charts/chart_choice.h"

#include "engine/base/text.h"

#include <algorithm>
#include <random>
#include <tuple>

namespace tutti::charts {
namespace {

std::size_t hardest_chart(const Song& song) {
    const auto hardness = [](const Chart& chart) {
        return std::tuple(chart.level, chart.tier, chart.notes->summary().count_by_side[0]);
    };
    return static_cast<std::size_t>(std::ranges::max_element(song.charts, {}, hardness) -
                                    song.charts.begin());
}

std::size_t random_chart(const Song& song) {
    std::random_device source;
    return std::uniform_int_distribution<std::size_t>(0, song.charts.size() - 1)(source);
}

bool answers_to(const Chart& chart, std::string_view choice) {
    return equal_ignoring_case(choice, chart.difficulty) || equal_ignoring_case(choice, chart.name) ||
           equal_ignoring_case(choice, choice_name(chart));
}

} // namespace

std::optional<std::size_t> choose_chart(const Song& song, std::string_view choice) {
    choice = trim(choice);
    if (choice.empty() || song.charts.empty()) {
        return std::nullopt;
    }
    if (const auto index = parse_integer(choice); index && *index >= 0 && *index < std::ssize(song.charts)) {
        return static_cast<std::size_t>(*index);
    }
    for (std::size_t index = 0; index < song.charts.size(); ++index) {
        if (answers_to(song.charts[index], choice)) {
            return index;
        }
    }
    if (equal_ignoring_case(choice, "hardest")) {
        return hardest_chart(song);
    }
    if (equal_ignoring_case(choice, "random")) {
        return random_chart(song);
    }
    const auto fallback = std::ranges::find_if(song.charts, &Chart::is_fallback);
    if (fallback != song.charts.end() && !parse_integer(choice)) {
        return static_cast<std::size_t>(fallback - song.charts.begin());
    }
    return std::nullopt;
}

std::string choice_name(const Chart& chart) {
    return chart.style.empty() ? chart.difficulty : chart.style + "/" + chart.difficulty;
}

} // namespace tutti::charts
