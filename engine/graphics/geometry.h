#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tutti::engine {

/// x runs right and y runs down. Angles are radians, clockwise on the screen.
using Vec2 = glm::vec2;

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float quarter_turn = half_turn / 2;
inline constexpr float full_turn = half_turn * 2;

inline float length_of(Vec2 vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

/// The unit vector `angle` clockwise from the right.
inline Vec2 direction(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

inline Vec2 rotated(Vec2 vector, float angle) {
    const Vec2 turn = direction(angle);
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

/// The dimensions of a picture, in whole pixels.
struct PixelSize {
    int width = 0;
    int height = 0;

    Vec2 vec() const { return {static_cast<float>(width), static_cast<float>(height)}; }
    bool operator==(const PixelSize&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }
    static Rect between(Vec2 top_left, Vec2 bottom_right) {
        return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Vec2 size() const { return {width, height}; }
    Vec2 centre() const { return at(0.5F, 0.5F); }
    /// The point at these fractions of the width and the height.
    Vec2 at(float across, float down) const { return {x + width * across, y + height * down}; }

    bool empty() const { return !(width > 0 && height > 0); }
    bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool overlaps(const Rect& other) const { return !intersection(other).empty(); }

    Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    Rect scaled(float by) const { return {x * by, y * by, width * by, height * by}; }
    /// Smaller by this much on each side; negative grows.
    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(float by) const { return inset(by, by); }
    Rect intersection(const Rect& other) const {
        return between({std::max(x, other.x), std::max(y, other.y)},
                       {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
    }

    bool operator==(const Rect&) const = default;
};

/// The least rectangle that holds both. An empty one counts for nothing.
inline Rect enclosing(const Rect& one, const Rect& other) {
    if (one.empty() || other.empty()) {
        return one.empty() ? other : one;
    }
    return Rect::between({std::min(one.x, other.x), std::min(one.y, other.y)},
                         {std::max(one.right(), other.right()), std::max(one.bottom(), other.bottom())});
}

/// The least rectangle of whole numbers that holds `area`.
inline Rect rounded_out(const Rect& area) {
    return Rect::between({std::floor(area.x), std::floor(area.y)},
                         {std::ceil(area.right()), std::ceil(area.bottom())});
}

/// The largest rectangle with the proportions of `size` that fits in `area`, centred.
inline Rect contain(Vec2 size, const Rect& area) {
    return Rect::around(area.centre(), size * std::min(area.width / size.x, area.height / size.y));
}

/// The smallest rectangle with the proportions of `size` that covers `area`, centred.
inline Rect cover(Vec2 size, const Rect& area) {
    return Rect::around(area.centre(), size * std::max(area.width / size.x, area.height / size.y));
}

} // namespace tutti::engine
