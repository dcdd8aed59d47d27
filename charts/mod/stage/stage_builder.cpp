#include "charts/mod/stage/stage_builder.h"

#include "charts/mod/mod_folders.h"
#include "charts/mod/sheet_files.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::charts::mod {

std::optional<std::string> StageBuilder::give_picture(Prop& prop, std::string_view picture,
                                                      bool animated) const {
    prop.picture = picture;
    prop.animated = animated;
    prop.file = folders_.image(picture, "png", stage_.library);
    if (animated || prop.file.empty()) {
        const SheetFiles sheet = find_sheet(folders_, picture, stage_.library);
        prop.animated = !sheet.pages.empty();
        prop.file = prop.animated ? sheet.pages.front().picture : prop.file;
    }
    if (!prop.file.empty()) {
        return std::nullopt;
    }
    return fmt::format("the prop \"{:.60}\" is left out: images/{:.200}.png was not found", prop.name,
                       picture);
}

void StageBuilder::give_picture(Prop& prop, std::string_view picture, bool animated, const Source& source,
                                std::size_t offset) const {
    if (std::optional<std::string> warning = give_picture(prop, picture, animated)) {
        stage_.lacks_pictures = true;
        source.warning(offset, std::move(*warning), "missing-file");
    }
}

bool StageBuilder::add(Prop prop, const Source& source, std::size_t offset) const {
    if (stage_.props.size() >= Stage::most_props) {
        source.warning(offset, fmt::format("props past the limit of {} are left out", Stage::most_props));
        return false;
    }
    stage_.order.latest.push_back(static_cast<PropIndex>(stage_.props.size()));
    prop.appears = true;
    stage_.props.push_back(std::move(prop));
    return true;
}

void StageBuilder::put(PropIndex prop, std::size_t place) const {
    std::vector<PropIndex>& order = stage_.order.latest;
    stage_.props[prop].appears = true;
    std::erase(order, prop);
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(place, order.size())), prop);
}

void take_problems(const Diagnostics& diagnostics, Stage& stage) {
    for (Diagnostic& problem : diagnostics.resolve()) {
        problem.severity = Severity::warning;
        stage.problems.push_back(std::move(problem));
    }
}

bool shows_scenery(const Stage& stage) {
    return std::ranges::any_of(stage.order.latest, [&](PropIndex index) {
        const Prop& prop = stage.props[index];
        return !prop.is_blank() && prop.pose.latest.plane == Plane::stage;
    });
}

float drawable(double number) {
    constexpr double furthest = 1e6;
    return std::isnan(number) ? 0 : static_cast<float>(std::clamp(number, -furthest, furthest));
}

float drawable_zoom(double zoom) {
    return std::clamp(drawable(zoom), 0.1F, 10.0F);
}

StagePoint pair_in(const json::Checked& fields, const json::Value& pair, StagePoint fallback,
                   bool one_will_do) {
    if (const std::optional<double> both = pair.number(); both && one_will_do) {
        return {drawable(*both), drawable(*both)};
    }
    return point_in(fields, pair, fallback);
}

std::optional<std::uint32_t> stage_colour(std::string_view text) {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::uint32_t>>({
        {"white", 0xFFFFFF},
        {"gray", 0x808080},
        {"black", 0x000000},
        {"green", 0x008000},
        {"lime", 0x00FF00},
        {"yellow", 0xFFFF00},
        {"orange", 0xFFA500},
        {"red", 0xFF0000},
        {"purple", 0x800080},
        {"blue", 0x0000FF},
        {"brown", 0x8B4513},
        {"pink", 0xFFC0CB},
        {"magenta", 0xFF00FF},
        {"cyan", 0x00FFFF},
    });
    for (const auto& [name, colour] : names) {
        if (equal_ignoring_case(name, trim(text))) {
            return colour;
        }
    }
    return colour_named(text);
}

Blend blend_named(std::string_view name) {
    const std::string mode = to_lower(trim(name));
    if (mode == "add" || mode == "0") {
        return Blend::add;
    }
    if (mode == "screen" || mode == "12" || mode == "lighten" || mode == "8") {
        return Blend::screen;
    }
    return mode == "multiply" || mode == "9" || mode == "darken" || mode == "2" ? Blend::multiply
                                                                                : Blend::normal;
}

float* number_field(Pose& pose, std::string_view field) {
    constexpr auto fields = std::to_array<std::pair<std::string_view, float Pose::*>>({
        {"x", &Pose::x},
        {"y", &Pose::y},
        {"alpha", &Pose::alpha},
        {"angle", &Pose::angle},
        {"scale.x", &Pose::scale_x},
        {"scale.y", &Pose::scale_y},
        {"scrollFactor.x", &Pose::scroll_x},
        {"scrollFactor.y", &Pose::scroll_y},
    });
    for (const auto& [name, member] : fields) {
        if (name == field) {
            return &(pose.*member);
        }
    }
    return nullptr;
}

bool* flag_field(Pose& pose, std::string_view field) {
    if (field == "flipX" || field == "flipY") {
        return field == "flipX" ? &pose.flip_x : &pose.flip_y;
    }
    return field == "visible" ? &pose.visible : nullptr;
}

} // namespace tutti::charts::mod
