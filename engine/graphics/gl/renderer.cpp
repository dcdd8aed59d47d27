#include "engine/graphics/gl/renderer.h"

#include "engine/graphics/gl/driver.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace tutti::engine::gl {
namespace {

constexpr std::size_t max_quads = 8192;
constexpr std::size_t max_batches = 512;
/// How far back a quad looks for a batch to join.
constexpr std::size_t batches_searched = 12;
/// On a software renderer, a draw call costs as much as a richer finish does over this many pixels,
constexpr float pixels_worth_a_call = 1500;
/// and handing over the work so far as much as drawing by rows saves over this many.
constexpr float pixels_worth_a_handover = 12000;
constexpr std::size_t attribute_bytes = 4 * sizeof(float);
constexpr GLuint attribute_count = sizeof(Quad) / attribute_bytes;
static_assert(attribute_count == 15, "shaders/quad.vert must match");

float area_of(const Corners& corners) {
    const Vec2 diagonal = corners[2].position - corners[0].position;
    const Vec2 other_diagonal = corners[3].position - corners[1].position;
    return std::abs(diagonal.x * other_diagonal.y - diagonal.y * other_diagonal.x) / 2;
}

/// Mesa fills upright rectangles with a colour or an untinted picture three times as fast, a row at a time,
/// but only where nothing else is drawn between the same two calls of glFlush. It rounds differently then, so
/// these two shaders are plain just for what is sure to go that way.
bool can_go_by_rows(Shader shader) {
    return shader == Shader::flat || shader == Shader::image;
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
    : is_software_(gl::is_software()), vertex_array_(make_vertex_array()), buffer_(make_buffer()) {
    quads_.reserve(max_quads);
    sorted_.reserve(max_quads);
    batch_of_quad_.reserve(max_quads);
    batches_.reserve(max_batches);
    glBindVertexArray(vertex_array_.name());
    for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
}

void Renderer::select(const Surface& surface) {
    // A clear that is still pending belongs to the old surface.
    flush();
    surface_ = surface;
}

void Renderer::clear(Colour colour) {
    pending_clear_ = colour;
}

void Renderer::add(Material material, const Quad& quad, const Rect& bounds) {
    if (quads_.size() == max_quads || batches_.size() == max_batches) {
        flush();
    }
    const float pixels = area_of(quad.corners);
    const bool is_large_rectangle =
        pixels > std::max(pixels_worth_a_handover, 0.999F * bounds.width * bounds.height);
    if (can_go_by_rows(material.shader) && !is_large_rectangle) {
        material.finish = Finish::full;
    }
    const std::size_t index = batch_for(drawn_with(material), bounds, pixels);
    Batch& batch = batches_[index];
    batch.bounds = enclosing(batch.bounds, bounds);
    ++batch.count;
    statistics.pixels += pixels;
    ++statistics.quads;
    quads_.push_back(quad);
    batch_of_quad_.push_back(static_cast<std::uint16_t>(index));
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

std::size_t Renderer::batch_for(const Material& material, const Rect& bounds, float pixels) {
    const auto suits = [&](Material other) {
        if (pixels < pixels_worth_a_call) {
            other.finish = std::min(other.finish, material.finish);
        }
        return other == material;
    };
    const std::size_t oldest = batches_.size() - std::min(batches_.size(), batches_searched);
    for (std::size_t index = batches_.size(); index-- > oldest;) {
        if (suits(batches_[index].material)) {
            return index;
        }
        if (batches_[index].bounds.overlaps(bounds)) {
            break;
        }
    }
    batches_.push_back({material, bounds});
    return batches_.size() - 1;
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
    for (const Batch& batch : batches_) {
        const bool by_rows = can_go_by_rows(batch.material.shader) && batch.material.finish == Finish::plain;
        if (std::exchange(by_rows_, by_rows) != by_rows) {
            glFlush();
        }
        draw(batch);
    }
    quads_.clear();
    batch_of_quad_.clear();
    batches_.clear();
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
    batch_of_quad_.push_back(0);
    batches_.push_back({.material = material, .count = 1});
    flush();
}

/// Writes the quads to the buffer, sorted by batch.
void Renderer::upload() {
    std::size_t start = 0;
    for (Batch& batch : batches_) {
        batch.end = start;
        start += batch.count;
    }
    sorted_.resize(std::max(sorted_.size(), quads_.size()));
    for (std::size_t index = 0; index < quads_.size(); ++index) {
        sorted_[batches_[batch_of_quad_[index]].end++] = quads_[index];
    }
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads_.size() * sizeof(Quad)), sorted_.data(),
                 GL_STREAM_DRAW);
}

void Renderer::draw(const Batch& batch) {
    std::optional<Program>& program = programs_[static_cast<std::size_t>(batch.material.shader)]
                                               [static_cast<std::size_t>(batch.material.finish)];
    if (!program) {
        program.emplace(batch.material.shader, batch.material.finish);
    }
    program->use(surface_);
    glBindTexture(GL_TEXTURE_2D, batch.material.texture);
    glBlendFunc(batch.material.blend == Blend::multiply ? GL_DST_COLOR : GL_ONE,
                batch.material.blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
    // OpenGL 3.3 has no base instance, so the attributes move to the batch instead.
    for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
        const std::size_t offset = (batch.end - batch.count) * sizeof(Quad) + attribute * attribute_bytes;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer.
        const auto* pointer = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), pointer);
    }
    // Mesa finds rectangles in pairs of triangles, but not in strips.
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6, static_cast<GLsizei>(batch.count));
    ++statistics.draw_calls;
}

} // namespace tutti::engine::gl
