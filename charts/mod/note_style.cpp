#include "charts/mod/note_style.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace tutti::charts::mod {
namespace {

constexpr std::array<std::string_view, 4> style_ways{"left", "down", "up", "right"};

double part_scale(double scale) {
    return std::clamp(scale, 0.01, 100.0);
}

/// Leaves a part that a nearer style has given. Each of `keys` follows the name of a way.
void fill_part(NoteStyle::Part& part, const json::Checked& fields, const json::Value& root,
               std::string_view name, std::initializer_list<std::string_view> keys) {
    const json::Value& asset = root["assets"][name];
    if (!part.image.empty()) {
        return;
    }
    part = {.image = fields.text(asset["assetPath"]),
            .scale = part_scale(fields.number(asset["scale"], 1)),
            .scale_is_relative = root["version"].string().starts_with("1.0"),
            .alpha = std::clamp(fields.number(asset["alpha"], 1), 0.0, 1.0),
            .smooth = !fields.boolean(asset["isPixel"], false)};
    for (std::size_t way = 0; way < style_ways.size() && fields.boolean(asset["data"]["enabled"], true);
         ++way) {
        for (const std::string_view key : keys) {
            const json::Value& given = asset["data"][fmt::format("{}{}", style_ways.at(way), key)];
            const auto entries = given.is_array() ? given.items() : std::span(&given, 1);
            for (const json::Value& entry :
                 entries.first(std::min(entries.size(), NoteStyle::most_splashes))) {
                part.animations.at(way).push_back(vslice_animation(fields, entry));
            }
        }
    }
}

} // namespace

std::optional<NoteStyle> find_note_style(const ModFolders& folders, std::string_view name) {
    std::optional<NoteStyle> found;
    std::string next(name);
    for (int depth = 0; depth <= NoteStyle::most_fallbacks; ++depth) {
        const std::filesystem::path file = folders.find(fmt::format("data/notestyles/{}.json", next));
        if (file.empty()) {
            break;
        }
        NoteStyle& style = found ? *found : found.emplace();
        read_json(file, [&](const json::Checked& fields, const json::Value& root) {
            fill_part(style.notes, fields, root, "note", {""});
            fill_part(style.receptors, fields, root, "noteStrumline", {"Static", "Press", "Confirm"});
            fill_part(style.holds, fields, root, "holdNote", {});
            fill_part(style.splashes, fields, root, "noteSplash", {"Splashes"});
            next = fields.text(root["fallback"]);
        });
    }
    return found;
}

std::optional<NoteStyle::Part> find_codename_splashes(const ModFolders& folders) {
    const std::filesystem::path file = folders.find("data/splashes/default.xml");
    if (file.empty()) {
        return std::nullopt;
    }
    NoteStyle::Part part;
    read_xml(file, [&](const pugi::xml_node& root) {
        part = {.image = root.attribute("sprite").value(),
                .scale = part_scale(number_in(root, "scale", 1)),
                .alpha = std::clamp(number_in(root, "alpha", 1), 0.0, 1.0),
                .smooth = root.attribute("antialiasing").as_bool(true)};
        for (const pugi::xml_node& strum : root.children("strum")) {
            auto& animations = part.animations.at(strum.attribute("id").as_uint() % part.animations.size());
            for (const pugi::xml_node& node : strum.children("anim")) {
                if (animations.size() < NoteStyle::most_splashes) {
                    animations.push_back(codename_animation(node));
                }
            }
        }
    });
    return part;
}

bool is_pixel_stage(const ModFolders& folders, std::string_view stage) {
    bool is_pixel = false;
    if (const std::filesystem::path file = folders.find(fmt::format("stages/{}.json", stage));
        !file.empty()) {
        read_json(file, [&](const json::Checked& /*fields*/, const json::Value& root) {
            is_pixel =
                root["isPixelStage"].boolean().value_or(false) || root["stageUI"].string().ends_with("pixel");
        });
    }
    return is_pixel;
}

} // namespace tutti::charts::mod
