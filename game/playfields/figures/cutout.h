#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/drawing.h"

#include <cmath>
#include <cstdint>

namespace tutti::playfields {

/// A part of a figure that is drawn once, and then moved and turned like a piece of card. As with a `Layer`,
/// it must be destroyed on the thread that drew it.
class Cutout {
public:
    /// `draw` keeps within `bounds`. It is called again when `key` changes, or the size on the screen changes
    /// by more than a pulse does.
    template <typename Draw>
    void show(Canvas& canvas, const Rect& bounds, std::uint64_t key, Draw&& draw) {
        constexpr float steps_to_double = 2;
        const float density =
            std::exp2(std::ceil(std::log2(canvas.scale()) * steps_to_double) / steps_to_double);
        const bool fits = density_ > 0.9F * canvas.scale() && density_ < 1.7F * canvas.scale();
        density_ = fits ? density_ : density;
        const auto in_pixels = canvas.transform({.zoom = 1 / density_});
        canvas.layer(layer_, bounds.scaled(density_), {.key = key}, [&] {
            const auto in_units = canvas.transform({.zoom = density_});
            draw();
        });
    }

private:
    engine::Layer layer_;
    /// The layer's pixels to a unit.
    float density_ = 0;
};

} // namespace tutti::playfields
