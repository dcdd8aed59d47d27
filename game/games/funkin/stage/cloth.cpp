#include "game/games/funkin/stage/cloth.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::games::funkin {
namespace {

using charts::mod::Pose;

// In a layer's pixels.
constexpr float longest_cloth_side = 4096;
/// Of all cloths together: 128 MiB.
constexpr float most_cloth_pixels = 32.0F * 1024 * 1024;
/// A cloth of one picture only saves tinting it, so it is made only within this total.
constexpr float most_with_lone_pictures = 12.0F * 1024 * 1024;

float pixels_in(const Rect& area) {
    return area.width * area.height;
}

bool never_shows(const charts::mod::Prop& prop, Vec2 size) {
    const Pose& pose = prop.pose.at({});
    const bool is_unseen = !pose.visible || pose.alpha <= 0 || pose.plane != charts::mod::Plane::stage;
    return size.x <= 0 || size.y <= 0 || (prop.pose.is_constant() && is_unseen);
}

/// Pixel art would blur, and the other blends need what lies behind the cloth.
bool can_be_painted(const charts::mod::Prop& prop) {
    const charts::mod::Blend blend = prop.pose.at({}).blend;
    return prop.pose.is_constant() && prop.animations.empty() && prop.smooth &&
           (blend == charts::mod::Blend::normal || blend == charts::mod::Blend::add);
}

Cloth cloth_of(const charts::mod::Prop& prop, charts::mod::PropIndex index, Vec2 size) {
    const Pose& pose = prop.pose.at({});
    const Rect extent = extent_of(size, pose);
    return {.props = {index},
            .shown = 1,
            .scroll = {pose.scroll_x, pose.scroll_y},
            .extent = extent,
            .origin = extent.at(0, 0),
            .density = prop.file.empty() ? 0 : 1 / std::min(std::abs(pose.scale_x), std::abs(pose.scale_y))};
}

bool fits_a_layer(const Rect& extent, float density) {
    return extent.width * density <= longest_cloth_side && extent.height * density <= longest_cloth_side;
}

/// Unless that would make a layer too large, or mostly clear.
bool sew_on(Cloth& cloth, const Cloth& next) {
    const Rect extent = engine::enclosing(cloth.extent, next.extent);
    const float density = std::max({cloth.density, next.density, 1.0F});
    if (cloth.scroll != next.scroll || !fits_a_layer(extent, density) ||
        pixels_in(extent) > 1.25F * (pixels_in(cloth.extent) + pixels_in(next.extent))) {
        return false;
    }
    cloth.props.push_back(next.props.front());
    ++cloth.shown;
    cloth.extent = extent;
    cloth.density = density;
    return true;
}

std::vector<Cloth> within_memory(std::vector<Cloth> wanted) {
    // Those in front are the least likely to be hidden.
    std::ranges::reverse(wanted);
    std::stable_partition(wanted.begin(), wanted.end(), [](const Cloth& cloth) { return cloth.shown > 1; });
    std::vector<Cloth> kept;
    float pixels = 0;
    for (Cloth& cloth : wanted) {
        const float total = pixels + pixels_in(cloth.area());
        if (!cloth.area().empty() && fits_a_layer(cloth.extent, cloth.density) &&
            total <= (cloth.shown > 1 ? most_cloth_pixels : most_with_lone_pictures)) {
            pixels = total;
            kept.push_back(std::move(cloth));
        }
    }
    return kept;
}

} // namespace

Rect extent_of(Vec2 size, const Pose& pose) {
    const Vec2 centre = Vec2(pose.x, pose.y) + size * glm::abs(Vec2(pose.hitbox_x, pose.hitbox_y)) / 2.0F;
    const Vec2 sides = size * glm::abs(Vec2(pose.scale_x, pose.scale_y));
    const Vec2 turn = glm::abs(engine::direction(pose.angle / 90 * engine::quarter_turn));
    return Rect::around(centre, turn * sides.x + Vec2(turn.y, turn.x) * sides.y);
}

Rect Cloth::area() const {
    constexpr float rounding_error = 0.01F;
    return engine::rounded_out(extent.moved(-origin).scaled(density).inset(rounding_error));
}

Vec2 Cloth::nudge(Vec2 size, const Pose& pose) const {
    const Rect own = extent_of(size, pose).moved(-origin).scaled(density);
    const bool is_pixel_for_pixel = pose.angle == 0 && engine::length_of(own.size() - size) < 0.5F;
    return is_pixel_for_pixel ? (glm::round(own.at(0, 0)) - own.at(0, 0)) / density : Vec2();
}

std::vector<Cloth> plan_cloths(const charts::mod::Stage& stage, std::span<const Vec2> sizes) {
    std::vector<Cloth> cloths;
    bool is_open = false;
    for (const charts::mod::PropIndex index : stage.order.at({})) {
        const charts::mod::Prop& prop = stage.props[index];
        if (index >= charts::mod::lead_count && never_shows(prop, sizes[index])) {
            if (is_open) {
                cloths.back().props.push_back(index);
            }
        } else if (index < charts::mod::lead_count || !can_be_painted(prop)) {
            is_open = false;
        } else if (Cloth own = cloth_of(prop, index, sizes[index]); !is_open || !sew_on(cloths.back(), own)) {
            cloths.push_back(std::move(own));
            is_open = true;
        }
    }
    return within_memory(std::move(cloths));
}

} // namespace tutti::games::funkin
