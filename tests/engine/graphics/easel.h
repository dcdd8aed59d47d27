#pragma once

#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"

#include <doctest/doctest.h>

namespace tutti::engine {

inline constexpr Colour pure_red = Colour::hex(0xFF0000);
inline constexpr Colour pure_green = Colour::hex(0x00FF00);
inline constexpr Colour pure_blue = Colour::hex(0x0000FF);

/// A test fixture that draws on a black picture of 200 by 200 pixels.
struct Easel {
    Window window{{.size = {200, 200}, .headless = true}};
    Canvas canvas;
    RenderTarget target{{200, 200}};

    template <typename Draw>
    Image paint(Draw&& draw) {
        canvas.begin_frame(target);
        draw();
        canvas.end_frame();
        return target.read();
    }
};

inline bool looks_like(Colour one, Colour other) {
    constexpr float tolerance = 0.03F;
    return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)}) <
           tolerance;
}

/// The sum of the red channel: the area, in pixels, of what was drawn in white.
inline float lit_area(const Image& image) {
    float sum = 0;
    for (std::size_t index = 0; index < image.pixels.size(); index += 4) {
        sum += static_cast<float>(image.pixels[index]);
    }
    return sum / 255;
}

/// The bounds of the pixels that are more than half red.
inline Rect lit_bounds(const Image& image) {
    Vec2 low = image.size.vec();
    Vec2 high{};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.at(x, y).r > 0.5F) {
                const Vec2 at = PixelSize{x, y}.vec();
                low = {std::min(low.x, at.x), std::min(low.y, at.y)};
                high = {std::max(high.x, at.x + 1), std::max(high.y, at.y + 1)};
            }
        }
    }
    return Rect::between(low, high);
}

} // namespace tutti::engine
