#pragma once

#include "engine/graphics/geometry.h"

namespace tutti::engine {

/// A map of the plane that keeps lines straight: where the two unit vectors and the origin go.
struct Affine {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin{};

    /// Turns by `rotation`, then moves the origin to `centre`.
    static Affine placing(Vec2 centre, float rotation) {
        const Vec2 turn = rotation == 0 ? Vec2{1, 0} : direction(rotation);
        return {turn, {-turn.y, turn.x}, centre};
    }

    Vec2 operator()(Vec2 point) const { return turned(point) + origin; }
    Vec2 turned(Vec2 vector) const { return x_axis * vector.x + y_axis * vector.y; }
    /// Applies `first`, then this.
    Affine after(const Affine& first) const {
        return {turned(first.x_axis), turned(first.y_axis), (*this)(first.origin)};
    }
    /// Multiplies by `factors`, then applies this.
    Affine after_scaling(Vec2 factors) const { return {x_axis * factors.x, y_axis * factors.y, origin}; }

    /// How much it enlarges lengths, on average.
    float scale() const { return std::sqrt(std::abs(x_axis.x * y_axis.y - x_axis.y * y_axis.x)); }
    bool upright() const { return x_axis.y == 0 && y_axis.x == 0; }
};

} // namespace tutti::engine
