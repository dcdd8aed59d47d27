#include "engine/graphics/gl/renderer.h"

#include "engine/graphics/gl/driver.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <span>
#include <utility>

namespace tutti::engine::gl {
namespace {

constexpr std::size_t max_quads = 8192;
/// On a software renderer, a draw call costs as much as a richer finish does over this many pixels,
constexpr float pixels_worth_a_call = 1500;
/// and handing over the work so far as much as filling by rows saves over this many.
constexpr float pixels_worth_a_handover = 12000;
constexpr std::size_t attribute_bytes = 4 * sizeof(float);
constexpr GLuint attribute_count = sizeof(ShaderInput) / attribute_bytes;
static_assert(attribute_count == 9, "shaders/quad.vert must match");
/// Mesa finds rectangles in pairs of triangles, but not in strips.
constexpr std::array<std::uint16_t, 6> corners_of_triangles{0, 1, 3, 1, 2, 3};

float area_of(const Corners& corners) {
    const Vec2 diagonal = corners[2].position - corners[0].position;
    const Vec2 other_diagonal = corners[3].position - corners[1].position;
    return std::abs(diagonal.x * other_diagonal.y - diagonal.y * other_diagonal.x) / 2;
}

const void* in_buffer(std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer.
    return reinterpret_cast<const void*>(offset);
}

/// The sides of a rectangle as OpenGL counts them on a surface.
struct Sides {
    Sides(const Rect& area, const Surface& surface)
        : left(static_cast<GLint>(area.x)), right(static_cast<GLint>(area.right())),
          top(row(area.y, surface)), bottom(row(area.bottom(), surface)) {}

    static GLint row(float y, const Surface& surface) {
        return surface.bottom_first() ? surface.size.height - static_cast<GLint>(y) : static_cast<GLint>(y);
    }

    GLint left;
    GLint right;
    GLint top;
    GLint bottom;
};

} // namespace

Renderer::Renderer()
    : is_software_(gl::is_software()), vertex_array_(make_vertex_array()), buffer_(make_buffer()),
      indices_(make_buffer()) {
    quads_.reserve(max_quads);
    sorted_.reserve(4 * max_quads);
    batch_of_quad_.reserve(max_quads);
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(ShaderInput),
                              in_buffer(attribute * attribute_bytes));
    }
    std::vector<std::uint16_t> indices(corners_of_triangles.size() * max_quads);
    for (std::size_t index = 0; index < indices.size(); ++index) {
        indices[index] = static_cast<std::uint16_t>(index / 6 * 4 + corners_of_triangles[index % 6]);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                 indices.data(), GL_STATIC_DRAW);
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
}

void Renderer::select(const Surface& surface) {
    // A clear that is still pending belongs to the old surface.
    flush();
    surface_ = surface;
    batches_.clear(surface_.size);
}

void Renderer::clear(Colour colour) {
    pending_clear_ = colour;
}

void Renderer::add(const Piece& piece) {
    if (held_ != nullptr && held_->size() < held_->capacity()) {
        held_->push_back(piece);
        return;
    }
    if (held_ != nullptr || quads_.size() == max_quads || batches_.is_full()) {
        flush();
    }
    Material material = piece.material;
    const float pixels = area_of(piece.quad.corners);
    const bool is_rectangle = pixels > 0.999F * piece.bounds.width * piece.bounds.height;
    const bool is_worth_rows = material.shader == Shader::image || pixels > pixels_worth_a_handover;
    if (can_go_by_rows(material.shader) && !(is_rectangle && is_worth_rows)) {
        material.finish = Finish::full;
    }
    material = drawn_with(material);
    const bool takes_richer = pixels < pixels_worth_a_call && !goes_by_rows(material);
    batch_of_quad_.push_back(batches_.add(material, piece.bounds, takes_richer));
    quads_.push_back(piece.quad);
    statistics.pixels += pixels;
    ++statistics.quads;
}

void Renderer::hold_back(std::vector<Piece>& pieces) {
    held_ = &pieces;
}

void Renderer::stop_holding() {
    held_ = nullptr;
}

/// The leanest program there is that can draw it.
Material Renderer::drawn_with(Material material) const {
    for (const auto& [shader, finish] : lean_programs().first(lean_ready_)) {
        if (shader == material.shader && finish >= material.finish) {
            material.finish = finish;
            return material;
        }
    }
    material.finish = Finish::full;
    material.shader = material.shader == Shader::triangle ? Shader::polygon : material.shader;
    return material;
}

void Renderer::copy(const Surface& source, Vec2 origin, const Rect& area) {
    if (area.size() == surface_.size.vec()) {
        // All that came before is about to be hidden.
        pending_clear_.reset();
    }
    flush();
    const Sides from(area.moved(-origin), source);
    const Sides to(area, surface_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, surface_.framebuffer);
    glBlitFramebuffer(from.left, from.top, from.right, from.bottom, to.left, to.top, to.right, to.bottom,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    ++statistics.draw_calls;
}

void Renderer::flush() {
    if (std::vector<Piece>* held = std::exchange(held_, nullptr)) {
        std::ranges::for_each(*held, [this](const Piece& piece) { add(piece); });
        held->clear();
    }
    if (!pending_clear_ && quads_.empty()) {
        return;
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, surface_.framebuffer);
    glViewport(0, 0, surface_.size.width, surface_.size.height);
    if (const auto colour = std::exchange(pending_clear_, std::nullopt)) {
        glClearColor(colour->r, colour->g, colour->b, colour->a);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (!quads_.empty()) {
        upload();
    }
    std::size_t first = 0;
    for (const Batches::Batch& batch : batches_.in_order()) {
        if (const bool by_rows = goes_by_rows(batch.material); std::exchange(by_rows_, by_rows) != by_rows) {
            glFlush();
        }
        draw(batch, std::exchange(first, first + batch.count));
    }
    quads_.clear();
    batch_of_quad_.clear();
    batches_.clear(surface_.size);
}

void Renderer::warm_up() {
    if (std::exchange(is_warm_, true)) {
        return;
    }
    for (std::size_t shader = 0; shader < shader_count; ++shader) {
        try_out(drawn_with({static_cast<Shader>(shader)}));
    }
}

void Renderer::end_frame() {
    flush();
    if (is_warm_ && lean_ready_ < lean_programs().size() && is_software_) {
        const auto [shader, finish] = lean_programs()[lean_ready_++];
        try_out({.shader = shader, .finish = finish});
    }
}

/// Drivers finish compiling at the first draw, and for the kind of surface drawn to. So draw a clear pixel.
void Renderer::try_out(const Material& material) {
    flush();
    quads_.push_back({{{{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}}}});
    batch_of_quad_.push_back(batches_.add(material, {0, 0, 1, 1}, false));
    flush();
}

/// Writes the quads to the buffer, sorted by batch.
void Renderer::upload() {
    std::array<std::size_t, Batches::most> next_place{};
    for (std::size_t start = 0; const Batches::Batch& batch : batches_.in_order()) {
        next_place[batch.number()] = std::exchange(start, start + batch.count);
    }
    sorted_.resize(std::max(sorted_.size(), 4 * quads_.size()));
    for (std::size_t index = 0; index < quads_.size(); ++index) {
        ShaderInput* next = &sorted_[4 * next_place[batch_of_quad_[index]]++];
        for (const Vertex& corner : quads_[index].corners) {
            *next++ = {corner, quads_[index].parameters};
        }
    }
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(4 * quads_.size() * sizeof(ShaderInput)),
                 sorted_.data(), GL_STREAM_DRAW);
}

void Renderer::draw(const Batches::Batch& batch, std::size_t first) {
    std::optional<Program>& program = programs_[static_cast<std::size_t>(batch.material.shader)]
                                               [static_cast<std::size_t>(batch.material.finish)];
    if (!program) {
        program.emplace(batch.material.shader, batch.material.finish);
    }
    program->use(surface_);
    glBindTexture(GL_TEXTURE_2D, batch.material.texture);
    glBlendFunc(batch.material.blend == Blend::multiply ? GL_DST_COLOR : GL_ONE,
                batch.material.blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
    glDrawRangeElements(GL_TRIANGLES, static_cast<GLuint>(4 * first),
                        static_cast<GLuint>(4 * (first + batch.count) - 1),
                        static_cast<GLsizei>(6 * batch.count), GL_UNSIGNED_SHORT,
                        in_buffer(first * sizeof corners_of_triangles));
    ++statistics.draw_calls;
}

} // namespace tutti::engine::gl
