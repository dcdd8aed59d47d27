#pragma once

#include "engine/graphics/affine.h"
#include "engine/graphics/canvas.h"
#include "engine/graphics/gl/renderer.h"

namespace tutti::engine {

/// The corners of `area`, clockwise from the top left.
inline std::array<Vec2, 4> corners_of(const Rect& area) {
    return {area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1)};
}

/// The inside of a Canvas: it keeps the scoped state, and clips quads on their way to the renderer.
class Painter {
public:
    struct State {
        gl::Surface surface;
        /// From the caller's units to the surface's pixels.
        Affine transform;
        float opacity = 1;
        /// In pixels.
        Rect clip;
        /// How much of the surface counts as the whole of it, in pixels.
        Vec2 viewport{};
        /// As `frame_size`.
        Vec2 frame{};
        Blend blend = Blend::over;
        float light = 1;
    };

    Painter();

    void begin_frame(const gl::Surface& surface, Colour background);
    /// Draws into `surface` until `pop_surface`.
    void push_surface(const gl::Surface& surface, const Affine& transform, Colour background);
    /// Returns the bounds of all that was drawn on it.
    Rect pop_surface();

    const State& state() const { return states_.back(); }
    /// Returns a copy of the state to change, which holds until `pop`.
    State& push();
    void pop() { states_.pop_back(); }

    /// Until the next frame.
    void keep_clear_of(Colour key) { key_ = key; }
    std::optional<Colour> key() const { return key_; }

    /// The upright bounds of `area` in pixels.
    Rect on_surface(const Rect& area) const;
    /// `colour` as the shaders take it, under the current opacity and light.
    Colour premultiplied(Colour colour, float additive) const;

    /// Queues the part of a quad that is inside the clip. Its positions are pixels.
    void draw(const gl::Material& material, const gl::Corners& corners,
              const gl::Parameters& parameters = {});
    /// Draws `area`, mapped to pixels by `placement`, with `local` running over `source`.
    void draw_rect(const gl::Material& material, const Affine& placement, const Rect& area,
                   const Rect& source, Colour colour, const gl::Parameters& parameters = {});

    /// Copies the whole pixels of `source`, placed at `origin`, that are inside the clip.
    void copy(const gl::Surface& source, Vec2 origin);

    gl::Renderer& renderer() { return renderer_; }
    Smallest& smallest() { return smallest_; }
    /// The frame's viewport, even while a layer is being drawn.
    Vec2 frame_size() const;

private:
    gl::Renderer renderer_;
    std::vector<State> states_;
    /// For each surface that is pushed, what `pop_surface` returns.
    std::vector<Rect> inked_;
    std::optional<Colour> key_;
    Smallest smallest_;
};

/// Calls `draw` with the four corners of each piece of a band between two radii, from angle `start`
/// through `sweep`. The pieces cover the band and little more, and share their corners exactly.
template <typename Draw>
void cover_band(float inner, float outer, float start, float sweep, int pieces, Draw&& draw) {
    const float step = sweep / static_cast<float>(pieces);
    const float circumscribed = outer / std::cos(step / 2);
    Vec2 from = direction(start);
    for (int piece = 1; piece <= pieces; ++piece) {
        const bool closes = piece == pieces && sweep >= full_turn;
        const Vec2 to = direction(closes ? start : start + step * static_cast<float>(piece));
        draw(std::array<Vec2, 4>{from * circumscribed, to * circumscribed, to * inner, from * inner});
        from = to;
    }
}

} // namespace tutti::engine
