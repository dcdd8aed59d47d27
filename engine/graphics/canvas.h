#pragma once

#include "engine/graphics/blend.h"
#include "engine/graphics/layer.h"
#include "engine/graphics/style.h"
#include "engine/graphics/texture.h"

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <string_view>

namespace tutti::engine {

struct AtlasFrame;
class Painter;
class Typesetter;

/// The least that a player was asked to read and to press, in pixels, and where each was.
struct Smallest {
    float text = std::numeric_limits<float>::infinity();
    Vec2 text_at{};
    float target = std::numeric_limits<float>::infinity();
    Vec2 target_at{};
};

/// What the last frame cost.
struct FrameStatistics {
    std::size_t draw_calls = 0;
    std::size_t quads = 0;
    /// The area shaded, counting overdraw: the measure of cost on a software renderer.
    double pixels = 0;
};

/// Immediate-mode drawing, antialiased, in painter's order. Units are pixels from the top left until a
/// transform says otherwise. It lives on the thread that holds the OpenGL context, and allocates nothing
/// once running. What is off the screen, transparent or not finite costs next to nothing.
///
///     canvas.begin_frame(window.drawable_size());
///     canvas.box({40, 40, 300, 80}, 16, {.fill = panel, .outline = {white, 2}});
///     canvas.text("Tutti", {190, 80}, {.size = 32, .align = Align::centre});
///     canvas.end_frame();
class Canvas {
public:
    /// Undoes a transform, an opacity, a light, a blend or a clip when it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        friend class Canvas;
        explicit Scope(Painter& painter) : painter_(painter) {}
        Painter& painter_;
    };

    /// Throws std::runtime_error if no font is installed.
    Canvas();
    ~Canvas();

    /// Starts a frame in the window, or in `target`.
    void begin_frame(PixelSize window_size, Colour background = black);
    void begin_frame(RenderTarget& target, Colour background = black);
    void end_frame();
    /// Compiles the shaders that no frame has needed yet, so that none stalls a later one. Call it
    /// between frames, once the first is on the screen.
    void warm_up();

    /// The frame's size and rectangle in pixels.
    Vec2 size() const;
    Rect bounds() const;
    FrameStatistics statistics() const;
    /// Whether the processor draws, so that every pixel counts.
    bool is_software() const;
    /// Pixels to a unit, under the current transform.
    float scale() const;
    /// Pixels to one of the desktop's: above 1 on a high-DPI screen.
    float pixel_density() const { return pixel_density_; }
    void set_pixel_density(float density) { pixel_density_ = density; }

    /// Says that `area` can be pressed, for `smallest`. It draws nothing.
    void mark_target(const Rect& area);
    /// Of all frames so far.
    const Smallest& smallest() const;

    Scope transform(const Transform& transform);
    /// Multiplies the alpha of each thing drawn.
    Scope opacity(float opacity);
    /// Sets the brightness of each thing drawn, at no cost. What multiplies is left alone, since it meets
    /// a picture that is lit already.
    Scope light(float level);
    /// Any but `over` takes a draw call of its own.
    Scope blend(Blend blend);
    /// Draws only inside `area`, which under rotation means inside its upright bounds. It trims geometry
    /// and breaks no batch, so it suits single sprites too: a clipped note costs only the strip that shows.
    Scope clip(const Rect& area);
    /// Makes the top left of the frame stand in for all of it: `size`, `bounds` and the whole-frame passes
    /// follow, and nothing is scaled.
    Scope viewport(Vec2 size);

    /// For the rest of the frame, pales any colour that would be keyed out along with `key`.
    void keep_clear_of(Colour key);

    /// A hard-edged rectangle: the cheapest fill, for dimming and flashes.
    void fill(const Rect& area, Colour colour, float additive = 0);
    /// The same, shaded from top to bottom.
    void fill(const Rect& area, Colour top, Colour bottom, float additive = 0);
    /// The same for a convex quad. Those that share an edge leave no seam.
    void fill_quad(const std::array<Corner, 4>& corners);

    void box(const Rect& area, float corner_radius, const Paint& paint);
    void circle(Vec2 centre, float radius, const Paint& paint);
    void shape(Shape shape, const Rect& area, const Paint& paint);
    /// A segment with round ends: a capsule.
    void line(Vec2 from, Vec2 to, float thickness, const Paint& paint);
    /// `radius` runs to the middle of the band.
    void ring(Vec2 centre, float radius, float thickness, const Paint& paint);
    /// Part of a ring with round ends, from `start` (0 is right, -quarter_turn is up) clockwise by `sweep`.
    void arc(Vec2 centre, float radius, float thickness, float start, float sweep, const Paint& paint);
    /// A soft light, brightest at the centre and gone at the ellipse that fits `area`.
    void glow(const Rect& area, Colour colour, float additive = 1);
    void glow(Vec2 centre, float radius, Colour colour, float additive = 1);

    /// A convex quad, corners in order either way round. Repeat a corner for a triangle.
    void quad(const std::array<Corner, 4>& corners, float additive = 0);
    /// A seamless strip through the points.
    void ribbon(std::span<const RibbonPoint> points, const RibbonStyle& style = {});

    void image(const Texture& texture, const Rect& area, const ImageStyle& style = {});
    /// Fills `area` without distortion, cropping what is left over.
    void image_cover(const Texture& texture, const Rect& area, const ImageStyle& style = {});
    /// Shows the whole picture inside `area` without distortion.
    void image_contain(const Texture& texture, const Rect& area, const ImageStyle& style = {});
    /// Draws a frame of a sprite sheet so that its untrimmed size fills `area`. Ignores `style.source`.
    void sprite(const Texture& sheet, const AtlasFrame& frame, const Rect& area,
                const ImageStyle& style = {});

    /// One line of UTF-8 in any script; control characters count as spaces. Returns the width drawn.
    float text(std::string_view text, Vec2 position, const TextStyle& style);
    float text_width(std::string_view text, const TextStyle& style);
    /// Wraps words and newlines into `area`, from its top. Text that would pass the bottom ends in an
    /// ellipsis; a height of 0 is no limit. Returns the height used.
    float paragraph(std::string_view text, const Rect& area, const TextStyle& style);
    float paragraph_height(std::string_view text, float width, const TextStyle& style);

    /// Shows `layer` in `area`. Calls `draw` to fill it only the first time and when the area, the options,
    /// the light or the key colour change. `draw` uses the coordinates of `area`, free of the current
    /// transform and opacity.
    template <typename Draw>
    void layer(Layer& layer, const Rect& area, const LayerOptions& options, Draw&& draw) {
        if (open_layer(layer, area, options)) {
            draw();
            close_layer(layer);
        }
        show_layer(layer);
    }

    /// Tints the frame's edges, whatever the transform. The colour's alpha is the opacity in the corners.
    void vignette(Colour colour);
    /// Moving grain over the frame, the same for the same time. The colour's alpha is its opacity.
    void noise(Colour colour, double seconds);

private:
    friend class StillParts;

    bool open_layer(Layer& layer, const Rect& area, const LayerOptions& options);
    void close_layer(Layer& layer);
    void show_layer(const Layer& layer);

    std::unique_ptr<Painter> painter_;
    std::unique_ptr<Typesetter> typesetter_;
    float pixel_density_ = 1;
};

} // namespace tutti::engine
