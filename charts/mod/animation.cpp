#include "charts/mod/animation.h"

#include <pugixml.hpp>

#include <algorithm>

namespace tutti::charts::mod {
namespace {

constexpr double highest_frame_index = 1e6;
constexpr double highest_frame_rate = 1000;

bool is_frame_index(double number) {
    return number >= 0 && number <= highest_frame_index;
}

std::vector<std::size_t> listed_indices(const json::Checked& fields, const json::Value& list) {
    std::vector<std::size_t> indices;
    for (const json::Value& item : fields.list(list)) {
        // Editors write -1 or null for an empty field.
        if (const double index = fields.number(item, -1);
            is_frame_index(index) && indices.size() < most_frames) {
            indices.push_back(static_cast<std::size_t>(index));
        }
    }
    return indices;
}

double frame_rate(double rate) {
    return std::clamp(rate, 0.0, highest_frame_rate);
}

} // namespace

AnimationEntry psych_animation(const json::Checked& fields, const json::Value& entry) {
    return {.role = fields.text(entry["anim"]),
            .prefix = fields.text(entry["name"]),
            .frames_per_second = frame_rate(fields.number(entry["fps"], 24)),
            .loops = fields.boolean(entry["loop"], false),
            .indices = listed_indices(fields, entry["indices"]),
            .offset = point_in(fields, entry["offsets"])};
}

AnimationEntry vslice_animation(const json::Checked& fields, const json::Value& entry) {
    return {.role = fields.text(entry["name"]),
            .prefix = fields.text(entry["prefix"]),
            .by_label = entry["animType"].string() != "symbol",
            .image = fields.text(entry["assetPath"]),
            .frames_per_second = frame_rate(fields.number(entry["frameRate"], 24)),
            .loops = fields.boolean(entry["looped"], false),
            .indices = listed_indices(fields, entry["frameIndices"]),
            .offset = point_in(fields, entry["offsets"])};
}

AnimationEntry codename_animation(const pugi::xml_node& node) {
    return {.role = node.attribute("name").value(),
            .prefix = node.attribute("anim").value(),
            .by_label = node.attribute("label").as_bool(),
            .frames_per_second = frame_rate(number_in(node, "fps", 24)),
            .loops = node.attribute("loop").as_bool(),
            .indices = indices_in(node.attribute("indices").value()),
            .offset = point_in(node, "x", "y")};
}

std::vector<std::size_t> indices_in(std::string_view list) {
    std::vector<std::size_t> indices;
    for (const std::string_view item : split(list, ',')) {
        const std::size_t dots = item.find("..");
        const double first = parse_number(item.substr(0, dots)).value_or(-1);
        const double last =
            dots == std::string_view::npos ? first : parse_number(item.substr(dots + 2)).value_or(-1);
        if (!is_frame_index(first) || !is_frame_index(last)) {
            continue;
        }
        const auto end = static_cast<std::size_t>(last);
        for (auto index = static_cast<std::size_t>(first); indices.size() < most_frames;
             index = index < end ? index + 1 : index - 1) {
            indices.push_back(index);
            if (index == end) {
                break;
            }
        }
    }
    return indices;
}

} // namespace tutti::charts::mod
