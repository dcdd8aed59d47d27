#include "charts/mod/stage/stage_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::mod {
namespace {

Prop psych_prop(const json::Value& object, const Source& source, const StageBuilder& builder) {
    const json::Checked fields(source);
    Prop prop{.name = fields.text(object["name"]), .smooth = fields.boolean(object["antialiasing"], true)};
    const std::string type = fields.text(object["type"]);
    if (type == "square") {
        prop.size = {1, 1};
    } else {
        builder.give_picture(prop, fields.text(object["image"]), type == "animatedSprite", source,
                             object.offset());
    }
    for (const json::Value& entry : fields.list(object["animations"])) {
        if (prop.animations.size() < most_animations) {
            prop.animations.push_back(psych_animation(fields, entry));
        }
    }
    const StagePoint scale = pair_in(fields, object["scale"], {1, 1}, true);
    const StagePoint scroll = pair_in(fields, object["scroll"], {1, 1}, true);
    const int first = prop.animation_named(fields.text(object["firstAnimation"]));
    prop.pose.latest = {.x = drawable(fields.number(object["x"], 0)),
                        .y = drawable(fields.number(object["y"], 0)),
                        .angle = drawable(fields.number(object["angle"], 0)),
                        .scroll_x = drawable(scroll.x),
                        .scroll_y = drawable(scroll.y),
                        .alpha = drawable(fields.number(object["alpha"], 1)),
                        .colour = stage_colour(fields.text(object["color"])).value_or(0xFFFFFF),
                        .animation = prop.animations.empty() ? -1 : std::max(first, 0),
                        .flip_x = fields.boolean(object["flipX"], false),
                        .flip_y = fields.boolean(object["flipY"], false)};
    prop.pose.latest.resize(drawable(scale.x), drawable(scale.y));
    return prop;
}

void read_psych_objects(const json::Value& objects, const Source& source, const StageBuilder& builder) {
    constexpr std::array<std::string_view, lead_count> leads{"boyfriend", "dad", "gf"};
    constexpr unsigned high_quality = 2;
    const json::Checked fields(source);
    for (const json::Value& object : fields.list(objects)) {
        std::string_view type = object["type"].string();
        type.remove_suffix(type.ends_with("Group") ? std::string_view("Group").size() : 0);
        const auto filters =
            static_cast<unsigned>(fields.integer(object["filters"], high_quality, 0, 0xFFFF));
        if (const auto* lead = std::ranges::find(leads, type); lead != leads.end()) {
            builder.put(static_cast<PropIndex>(lead - leads.begin()));
        } else if (type != "sprite" && type != "animatedSprite" && type != "square") {
            source.warning(object.offset(), fmt::format("an object of type \"{:.60}\" is left out", type));
        } else if ((filters & high_quality) != 0 &&
                   !builder.add(psych_prop(object, source, builder), source, object.offset())) {
            return;
        }
    }
}

} // namespace

void read_psych_stage(const json::Value& root, const Source& source, const StageBuilder& builder) {
    constexpr std::array<std::string_view, lead_count> parts{"boyfriend", "opponent", "girlfriend"};
    const json::Checked fields(source);
    Stage& stage = builder.stage();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        Spot& spot = stage.spots[part];
        spot.place = pair_in(fields, root[parts[part]], spot.place);
        spot.camera = pair_in(fields, root[fmt::format("camera_{}", parts[part])]);
    }
    stage.view.latest.zoom = drawable_zoom(fields.number(root["defaultZoom"], stage.view.latest.zoom));
    stage.hides_dancer = fields.boolean(root["hide_girlfriend"], false);
    stage.camera_speed = fields.number(root["camera_speed"], 1);
    stage.library = fields.text(root["directory"]);
    read_psych_objects(root["objects"], source, builder);
}

} // namespace tutti::charts::mod
