#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/drawing.h"

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace tutti::playfields {

/// Drawings that recur unchanged and unturned: turned, a kept picture costs Mesa as much as the shapes do. A
/// graphics card draws each as it is, which is sharpest. Without one, each is kept in a `Layer`, and so must
/// be destroyed on the thread that drew it.
class Stamps {
public:
    /// `draw` keeps inside `bounds`, and depends on nothing but the `traits`.
    template <typename Draw>
    void show(Canvas& canvas, const Rect& bounds, std::initializer_list<float> traits, Draw&& draw) {
        const float density = density_for(canvas, bounds);
        if (density == 0) {
            draw();
            return;
        }
        Stamp& stamp = stamp_for(traits, density);
        const auto in_pixels = canvas.transform({.zoom = 1 / density});
        canvas.layer(stamp.layer, engine::rounded_out(bounds.scaled(density)), {.key = stamp.key}, [&] {
            const auto in_units = canvas.transform({.zoom = density});
            draw();
        });
    }

private:
    struct Stamp {
        std::uint64_t key = 0;
        engine::Layer layer;
    };

    /// A layer's pixels to a unit, whatever was shown before; 0 for what is not worth keeping.
    static float density_for(const Canvas& canvas, const Rect& bounds);
    /// Once there are many, a new one takes the place of the oldest.
    Stamp& stamp_for(std::initializer_list<float> traits, float density);

    std::vector<Stamp> stamps_;
    std::size_t made_ = 0;
};

} // namespace tutti::playfields
