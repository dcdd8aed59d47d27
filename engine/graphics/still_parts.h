#pragma once

#include "engine/graphics/gl/quad.h"
#include "engine/graphics/render_target.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tutti::engine {

class Canvas;
class Painter;

/// For an interface that is drawn anew in every frame, and changes little. Without a GPU, the parts that have
/// stopped changing are drawn once and then copied, which gives the same picture but for rounding. Once used,
/// it must be destroyed on the thread that holds the OpenGL context.
class StillParts {
public:
    /// Call it once in each frame.
    template <typename Draw>
    void draw(Canvas& canvas, Draw&& draw_all) {
        const Holding holding(*this, canvas);
        draw_all();
        settle(holding.painter);
    }

private:
    /// While it lasts, what is drawn comes here instead.
    struct Holding {
        Holding(StillParts& parts, Canvas& canvas);
        Holding(const Holding&) = delete;
        Holding& operator=(const Holding&) = delete;
        ~Holding();

        Painter& painter;
    };

    struct Age {
        std::uint64_t hash = 0;
        /// How many reviews the piece has come through unchanged.
        int reviews = 0;
    };

    void settle(Painter& painter);
    /// Moves the still pieces to `still_`, and returns a hash of them all.
    std::uint64_t sort_out();
    void paint_still(Painter& painter);

    /// This frame's, in the order that they were drawn.
    std::vector<gl::Piece> pieces_;
    std::vector<const gl::Piece*> still_;
    std::vector<const gl::Piece*> moving_;
    /// By hash.
    std::vector<Age> ages_;
    std::vector<Age> earlier_ages_;
    std::uint64_t frames_ = 0;

    std::optional<RenderTarget> target_;
    std::uint64_t painted_hash_ = 0;
    /// Where the target has anything. No two overlap.
    std::vector<Rect> patches_;
};

} // namespace tutti::engine
