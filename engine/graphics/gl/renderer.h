#pragma once

#include "engine/graphics/canvas.h"
#include "engine/graphics/gl/program.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tutti::engine::gl {

/// Gathers quads and draws them in few instanced calls. A quad joins an earlier batch of its material when
/// it overlaps nothing queued since, so the picture is the one that strict order would give.
class Renderer {
public:
    Renderer();

    /// Draws what is queued, then turns to `surface`.
    void select(const Surface& surface);
    /// Fills the selected surface with a premultiplied colour.
    void clear(Colour colour);
    void add(Material material, const Quad& quad, const Rect& bounds);
    /// Copies whole pixels from `source`, placed at `origin`, into `area` of the selected surface.
    void copy(const Surface& source, Vec2 origin, const Rect& area);
    void flush();
    void end_frame();
    /// Compiles every shader, for the selected surface. On a software renderer the lean programs follow, one
    /// after each frame. A graphics card gains more from fewer programs and calls.
    void warm_up();

    bool is_software() const { return is_software_; }

    /// For the owner to read and reset.
    FrameStatistics statistics;

private:
    struct Batch {
        Material material;
        Rect bounds;
        std::size_t count = 0;
        /// Its place in the buffer, in quads.
        std::size_t end = 0;
    };

    void try_out(const Material& material);
    Material drawn_with(Material material) const;
    std::size_t batch_for(const Material& material, const Rect& bounds, float pixels);
    void upload();
    void draw(const Batch& batch);

    bool is_software_;
    bool is_warm_ = false;
    /// How many of `lean_programs` are compiled.
    std::size_t lean_ready_ = 0;
    /// Whether the last batch was for Mesa to draw by rows.
    bool by_rows_ = false;
    Surface surface_;
    std::optional<Colour> pending_clear_;
    Object vertex_array_;
    Object buffer_;
    /// Each is compiled when first used, which keeps the first frame early.
    std::array<std::array<std::optional<Program>, finish_count>, shader_count> programs_;
    std::vector<Quad> quads_;
    /// WebGL cannot map a buffer to sort them into.
    std::vector<Quad> sorted_;
    std::vector<std::uint16_t> batch_of_quad_;
    std::vector<Batch> batches_;
};

} // namespace tutti::engine::gl
