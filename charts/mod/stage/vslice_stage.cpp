#include "charts/mod/stage/stage_builder.h"

#include <algorithm>
#include <utility>

namespace tutti::charts::mod {
namespace {

/// What props and characters have in common.
Pose vslice_pose(const json::Checked& fields, const json::Value& entry) {
    const StagePoint scroll = pair_in(fields, entry["scroll"], {1, 1}, true);
    return {.scroll_x = drawable(scroll.x),
            .scroll_y = drawable(scroll.y),
            .alpha = drawable(fields.number(entry["alpha"], 1))};
}

Prop vslice_prop(const json::Value& entry, const Source& source, const StageBuilder& builder) {
    const json::Checked fields(source);
    Prop prop{.name = fields.text(entry["name"]), .smooth = !fields.boolean(entry["isPixel"], false)};
    for (const json::Value& animation : fields.list(entry["animations"])) {
        if (prop.animations.size() < most_animations) {
            prop.animations.push_back(vslice_animation(fields, animation));
        }
    }
    prop.dance_beats = std::max(drawable(fields.number(entry["danceEvery"], 0)), 0.0F);

    Pose& pose = prop.pose.latest = vslice_pose(fields, entry);
    const StagePoint position = pair_in(fields, entry["position"]);
    pose.x = drawable(position.x);
    pose.y = drawable(position.y);
    pose.angle = drawable(fields.number(entry["angle"], 0));
    pose.colour = stage_colour(fields.text(entry["color"])).value_or(pose.colour);
    pose.animation = prop.animation_named(fields.text(entry["startingAnimation"]));
    pose.flip_x = fields.boolean(entry["flipX"], false);
    pose.flip_y = fields.boolean(entry["flipY"], false);
    pose.blend = blend_named(fields.text(entry["blend"]));

    const StagePoint scale = pair_in(fields, entry["scale"], {1, 1}, true);
    if (const std::string asset = fields.text(entry["assetPath"]); asset.starts_with('#')) {
        prop.size = scale;
        prop.fill = stage_colour(asset).value_or(prop.fill);
    } else {
        builder.give_picture(prop, asset, !prop.animations.empty(), source, entry.offset());
        pose.resize(drawable(scale.x), drawable(scale.y));
    }
    return prop;
}

} // namespace

void read_vslice_stage(const json::Value& root, const Source& source, const StageBuilder& builder) {
    constexpr std::array<std::string_view, lead_count> parts{"bf", "dad", "gf"};
    constexpr std::array<StagePoint, lead_count> usual_cameras{{{-100, -100}, {100, -100}, {0, 0}}};
    const json::Checked fields(source);
    Stage& stage = builder.stage();
    stage.spots_are_feet = true;
    stage.view.latest.zoom = drawable_zoom(fields.number(root["cameraZoom"], 1));
    stage.library = fields.text(root["directory"]);

    // By index into the props.
    std::vector<double> depths;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const json::Value& entry = root["characters"][parts[part]];
        stage.spots[part] = {.place = pair_in(fields, entry["position"]),
                             .camera = pair_in(fields, entry["cameraOffsets"], usual_cameras[part]),
                             .scale = drawable(pair_in(fields, entry["scale"], {1, 1}, true).x)};
        stage.props[part].pose.latest = vslice_pose(fields, entry);
        depths.push_back(fields.number(entry["zIndex"], 0));
    }
    for (const json::Value& entry : fields.list(root["props"])) {
        if (!builder.add(vslice_prop(entry, source, builder), source, entry.offset())) {
            break;
        }
        depths.push_back(fields.number(entry["zIndex"], 0));
    }
    // At one depth, characters stand in front.
    std::ranges::stable_sort(stage.order.latest, {},
                             [&](PropIndex prop) { return std::pair(depths[prop], prop < lead_count); });
}

} // namespace tutti::charts::mod
