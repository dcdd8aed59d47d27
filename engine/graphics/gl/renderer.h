#pragma once

#include "engine/graphics/canvas.h"
#include "engine/graphics/gl/batches.h"
#include "engine/graphics/gl/program.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tutti::engine::gl {

/// Gathers quads and draws them in few calls.
class Renderer {
public:
    Renderer();

    /// Draws what is queued, then turns to `surface`.
    void select(const Surface& surface);
    /// Fills the selected surface with a premultiplied colour.
    void clear(Colour colour);
    void add(const Piece& piece);
    /// Until `stop_holding`, what is added goes to `pieces` and is not drawn. If they outgrow their capacity,
    /// or there is a flush, all are drawn after all and `pieces` stays empty.
    void hold_back(std::vector<Piece>& pieces);
    void stop_holding();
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
    void try_out(const Material& material);
    Material drawn_with(Material material) const;
    void upload();
    /// `first` is its place in the buffer, in quads.
    void draw(const Batches::Batch& batch, std::size_t first);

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
    Object indices_;
    /// Each is compiled when first used, which keeps the first frame early.
    std::array<std::array<std::optional<Program>, finish_count>, shader_count> programs_;
    std::vector<Quad> quads_;
    /// WebGL cannot map a buffer to sort them into.
    std::vector<ShaderInput> sorted_;
    std::vector<std::uint16_t> batch_of_quad_;
    Batches batches_;
    std::vector<Piece>* held_ = nullptr;
};

} // namespace tutti::engine::gl
