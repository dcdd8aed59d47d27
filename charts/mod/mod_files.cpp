#include "charts/mod/mod_files.h"

#include "charts/formats/json/checked.h"
#include "charts/formats/json/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tutti::charts::mod {
namespace {

constexpr std::size_t most_animations = 256;
constexpr double furthest_point = 1e5;
constexpr int highest_frame_index = 100'000;

StagePoint point_in(const json::Checked& fields, const json::Value& pair, StagePoint fallback = {}) {
    const auto part = [&](std::size_t index, double usual) {
        return std::clamp(fields.number(pair.at(index), usual), -furthest_point, furthest_point);
    };
    return fields.list(pair).empty() ? fallback : StagePoint{part(0, fallback.x), part(1, fallback.y)};
}

std::optional<std::uint32_t> colour_in(const json::Checked& fields, const json::Value& parts) {
    if (fields.list(parts).size() < 3) {
        return std::nullopt;
    }
    std::uint32_t colour = 0;
    for (const json::Value& part : parts.items().first(3)) {
        colour = colour << 8U | static_cast<std::uint32_t>(std::clamp(fields.number(part, 0), 0.0, 255.0));
    }
    return colour;
}

AnimationEntry animation_in(const json::Checked& fields, const json::Value& entry) {
    AnimationEntry animation{.role = fields.text(entry["anim"]), .prefix = fields.text(entry["name"])};
    animation.frames_per_second =
        std::clamp(fields.number(entry["fps"], animation.frames_per_second), 0.0, 1000.0);
    animation.loops = fields.boolean(entry["loop"], false);
    animation.offset = point_in(fields, entry["offsets"]);
    for (const json::Value& index : fields.list(entry["indices"])) {
        animation.indices.push_back(
            static_cast<std::size_t>(fields.integer(index, 0, 0, highest_frame_index)));
    }
    return animation;
}

CharacterFile character_in(const json::Checked& fields, const json::Value& root) {
    CharacterFile character{.image = fields.text(root["image"])};
    character.scale = std::clamp(fields.number(root["scale"], character.scale), 0.01, 100.0);
    character.position = point_in(fields, root["position"]);
    character.camera = point_in(fields, root["camera_position"]);
    character.flip_x = fields.boolean(root["flip_x"], false);
    character.smooth = !fields.boolean(root["no_antialiasing"], false);
    character.sing_steps =
        std::clamp(fields.number(root["sing_duration"], character.sing_steps), 0.1, 1000.0);
    character.icon = fields.text(root["healthicon"]);
    character.health_colour = colour_in(fields, root["healthbar_colors"]);
    const auto entries = fields.list(root["animations"]);
    for (const json::Value& entry : entries.first(std::min(entries.size(), most_animations))) {
        character.animations.push_back(animation_in(fields, entry));
    }
    return character;
}

StageFile stage_in(const json::Checked& fields, const json::Value& root) {
    constexpr std::array<std::string_view, 3> parts{"boyfriend", "opponent", "girlfriend"};
    StageFile stage;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        stage.spots[part] = point_in(fields, root[parts[part]], stage.spots[part]);
        stage.cameras[part] = point_in(fields, root[fmt::format("camera_{}", parts[part])]);
    }
    stage.zoom = std::clamp(fields.number(root["defaultZoom"], stage.zoom), 0.1, 10.0);
    stage.hides_dancer = fields.boolean(root["hide_girlfriend"], false);
    return stage;
}

template <typename Read>
auto read_whole(const std::filesystem::path& file, Read read) {
    Diagnostics diagnostics;
    const Source source(file, diagnostics);
    const std::optional<json::Document> document = json::parse(source);
    auto result = read(json::Checked(source), document ? document->root() : json::Value());
    for (const Diagnostic& found : diagnostics.resolve()) {
        if (found.severity == Severity::error) {
            throw std::runtime_error(
                fmt::format("{}:{}:{}: {}", utf8_of(file), found.line, found.column, found.message));
        }
    }
    return result;
}

} // namespace

CharacterFile read_character_file(const std::filesystem::path& file) {
    return read_whole(file, character_in);
}

StageFile read_stage_file(const std::filesystem::path& file) {
    return read_whole(file, stage_in);
}

} // namespace tutti::charts::mod
