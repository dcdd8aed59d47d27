#include "charts/formats/mania/quaver_values.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

namespace tutti::charts::mania {

double QuaverValues::number(const yaml::Node& node) const {
    // Nearly all of a map is whole numbers, which are quicker to read as such.
    std::int32_t whole = 0;
    const char* const end = node.text.data() + node.text.size();
    if (const auto [stop, error] = std::from_chars(node.text.data(), end, whole);
        node.kind == yaml::Node::Kind::null || (error == std::errc() && stop == end)) {
        return whole;
    }
    if (const std::optional<double> value = parse_number(node.text)) {
        return *value;
    }
    const bool is_negative = node.text.starts_with('-');
    const std::string word = to_lower(node.text.substr(is_negative ? 1 : 0));
    if (word == ".inf" || word == "infinity") {
        return (is_negative ? -1 : 1) * std::numeric_limits<double>::infinity();
    }
    if (word != ".nan" && word != "nan") {
        source_->error(node.offset, fmt::format("{} must be a number, such as 1.5", node.key));
    }
    return 0;
}

double QuaverValues::single(const yaml::Node& node) const {
    const double value = number(node);
    return std::abs(value) <= std::numeric_limits<float>::max() ? static_cast<float>(value) : value;
}

double QuaverValues::ms(const yaml::Node& node) const {
    const double limit = to_seconds(time_limit) * 1000;
    return std::clamp(single(node), -limit, limit);
}

SongTime QuaverValues::time(const yaml::Node& node) const {
    const std::optional<SongTime> checked = checked_time(number(node) / 1000);
    if (!checked) {
        source_->error(node.offset, fmt::format("{} is more than {} days from the start", node.key,
                                                time_limit / std::chrono::days(1)));
    }
    return checked.value_or(SongTime());
}

bool QuaverValues::flag(const yaml::Node& node) const {
    const bool is_true = equal_ignoring_case(node.text, "true");
    if (!is_true && node.kind != yaml::Node::Kind::null && !equal_ignoring_case(node.text, "false")) {
        source_->error(node.offset, fmt::format("{} must be true or false", node.key));
    }
    return is_true;
}

std::span<const yaml::Node> QuaverValues::entries(const yaml::Node& node) const {
    const std::span<const yaml::Node> items = node.items();
    const auto odd = std::ranges::find_if(
        items, [](const yaml::Node& item) { return item.kind != yaml::Node::Kind::map; });
    if (node.kind == yaml::Node::Kind::null || (node.kind == yaml::Node::Kind::list && odd == items.end())) {
        return items;
    }
    source_->error(node.kind == yaml::Node::Kind::list ? odd->offset : node.offset,
                   fmt::format("{} must be a list of entries that each start with '- KEY: VALUE'", node.key));
    return {};
}

} // namespace tutti::charts::mania
