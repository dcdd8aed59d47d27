#pragma once

#include "engine/graphics/render_target.h"

#include <cstdint>
#include <optional>

namespace tutti::engine {

struct LayerOptions {
    /// Change it when the contents must be drawn again.
    std::uint64_t key = 0;
    /// An opaque layer starts black and hides all below it. Unzoomed, it is by far the cheapest way to
    /// fill the screen.
    bool opaque = false;

    bool operator==(const LayerOptions&) const = default;
};

/// Keeps still drawing from one frame to the next: see Canvas::layer. Once used, it must be destroyed on
/// the thread that holds the OpenGL context.
class Layer {
private:
    friend class Canvas;

    std::optional<RenderTarget> target_;
    Rect area_;
    /// The pixels of the target that were drawn on.
    Rect inked_;
    LayerOptions options_;
    float light_ = 1;
    std::optional<Colour> key_colour_;
};

} // namespace tutti::engine
