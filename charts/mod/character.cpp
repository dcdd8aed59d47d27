#include "charts/mod/character.h"

#include "charts/mod/hscript.h"
#include "charts/mod/sheet_files.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <stdexcept>

namespace tutti::charts::mod {
namespace {

std::optional<std::uint32_t> colour_of_parts(const json::Checked& fields, const json::Value& parts) {
    if (fields.list(parts).size() < 3) {
        return std::nullopt;
    }
    std::uint32_t colour = 0;
    for (const json::Value& part : parts.items().first(3)) {
        colour = colour << 8U | static_cast<std::uint32_t>(std::clamp(fields.number(part, 0), 0.0, 255.0));
    }
    return colour;
}

template <typename Read>
std::vector<AnimationEntry> listed_animations(const json::Checked& fields, const json::Value& list,
                                              Read read) {
    std::vector<AnimationEntry> animations;
    const auto entries = fields.list(list);
    for (const json::Value& entry : entries.first(std::min(entries.size(), most_animations))) {
        animations.push_back(read(fields, entry));
    }
    return animations;
}

CharacterFile psych_character(const json::Checked& fields, const json::Value& root) {
    const bool smooth = !fields.boolean(root["no_antialiasing"], false);
    return {.dialect = Dialect::psych,
            .image = fields.text(root["image"]),
            .scale = fields.number(root["scale"], 1),
            .position = point_in(fields, root["position"]),
            .camera = point_in(fields, root["camera_position"]),
            .flip_x = fields.boolean(root["flip_x"], false),
            .smooth = smooth,
            .sing_steps = fields.number(root["sing_duration"], 4),
            .icon = fields.text(root["healthicon"]),
            .smooth_icon = smooth,
            .health_colour = colour_of_parts(fields, root["healthbar_colors"]),
            .animations = listed_animations(fields, root["animations"], psych_animation)};
}

CharacterFile vslice_character(const json::Checked& fields, const json::Value& root) {
    const bool pixel = fields.boolean(root["isPixel"], false);
    const json::Value& icon = root["healthIcon"];
    return {.dialect = Dialect::vslice,
            .image = fields.text(root["assetPath"]),
            .scale = fields.number(root["scale"], 1),
            .position = point_in(fields, root["offsets"]),
            .camera = point_in(fields, root["cameraOffsets"]),
            .flip_x = fields.boolean(root["flipX"], false),
            .smooth = !pixel,
            .sing_steps = fields.number(root["singTime"], 8),
            .dance_beats = fields.number(root["danceEvery"], 1),
            .icon = fields.text(icon["id"]),
            .smooth_icon = !fields.boolean(icon["isPixel"], pixel),
            .flip_icon = fields.boolean(icon["flipX"], false),
            .animations = listed_animations(fields, root["animations"], vslice_animation)};
}

CharacterFile codename_character(const pugi::xml_node& root, const std::string& name) {
    const bool smooth = root.attribute("antialiasing").as_bool(true);
    CharacterFile character{
        .dialect = Dialect::codename,
        .image = fmt::format("characters/{}", root.attribute("sprite").as_string(name.c_str())),
        .scale = number_in(root, "scale", 1),
        .position = point_in(root, "x", "y"),
        .camera = point_in(root, "camx", "camy"),
        .flip_x = root.attribute("flipX").as_bool(),
        .made_for_player = root.attribute("isPlayer").as_bool(),
        .smooth = smooth,
        .sing_steps = number_in(root, "holdTime", 4),
        .icon = root.attribute("icon").value(),
        .smooth_icon = smooth,
        .health_colour = colour_named(root.attribute("color").value())};
    if (const double interval = number_in(root, "interval", 0); interval > 0) {
        character.dance_beats = interval;
    }
    for (const pugi::xml_node& node : root.children("anim")) {
        if (character.animations.size() < most_animations) {
            character.animations.push_back(codename_animation(node));
        }
    }
    return character;
}

} // namespace

std::filesystem::path find_character_file(const ModFolders& folders, std::string_view name) {
    return folders.find_any({fmt::format("characters/{}.json", name),
                             fmt::format("data/characters/{}.json", name),
                             fmt::format("data/characters/{}.xml", name)});
}

CharacterFile read_character_file(const std::filesystem::path& file) {
    CharacterFile character;
    if (equal_ignoring_case(utf8_of(file.extension()), ".xml")) {
        read_xml(file, [&](const pugi::xml_node& root) {
            character = codename_character(root, utf8_of(file.stem()));
        });
    } else {
        read_json(file, [&](const json::Checked& fields, const json::Value& root) {
            character =
                root["assetPath"].is_null() ? psych_character(fields, root) : vslice_character(fields, root);
        });
    }
    if (character.image.empty()) {
        throw std::runtime_error(fmt::format("{} names no \"image\"", utf8_of(file)));
    }
    character.scale = std::clamp(character.scale, 0.01, 100.0);
    character.sing_steps = std::clamp(character.sing_steps, 0.1, 1000.0);
    if (character.dance_beats) {
        character.dance_beats =
            *character.dance_beats > 0 ? std::clamp(*character.dance_beats, 0.25, 64.0) : 0;
    }
    return character;
}

bool is_nobody(const ModFolders& folders, std::string_view name) {
    return name.empty() || (equal_ignoring_case(name, "none") && find_character_file(folders, name).empty());
}

bool has_script(const ModFolders& folders, std::string_view name) {
    return !folders.find(fmt::format("characters/{}.lua", name)).empty() ||
           !find_hscript(folders, "characters", name).empty();
}

bool has_character(const ModFolders& folders, std::string_view name) {
    const std::filesystem::path file = find_character_file(folders, name);
    try {
        return !file.empty() && !find_sheet(folders, read_character_file(file).image).pages.empty();
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace tutti::charts::mod
