#include "engine/graphics/gl/renderer.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace tutti::engine::gl {
namespace {

constexpr std::size_t max_quads = 8192;
constexpr std::size_t max_batches = 512;
/// How far back a quad looks for a batch to join.
constexpr std::size_t batches_searched = 12;
constexpr std::size_t attribute_bytes = 4 * sizeof(float);
constexpr GLuint attribute_count = sizeof(Quad) / attribute_bytes;
static_assert(attribute_count == 15, "shaders/quad.vert must match");

Rect enclosing(const Rect& one, const Rect& other) {
    return Rect::between({std::min(one.x, other.x), std::min(one.y, other.y)},
                         {std::max(one.right(), other.right()), std::max(one.bottom(), other.bottom())});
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

Renderer::Renderer() : vertex_array_(make_vertex_array()), buffer_(make_buffer()) {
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

void Renderer::add(const Material& material, const Quad& quad, const Rect& bounds) {
    if (quads_.size() == max_quads || batches_.size() == max_batches) {
        flush();
    }
    const std::size_t index = batch_for(material, bounds);
    Batch& batch = batches_[index];
    batch.bounds = enclosing(batch.bounds, bounds);
    ++batch.count;
    const Vec2 diagonal = quad.corners[2].position - quad.corners[0].position;
    const Vec2 other_diagonal = quad.corners[3].position - quad.corners[1].position;
    statistics.pixels += std::abs(diagonal.x * other_diagonal.y - diagonal.y * other_diagonal.x) / 2;
    ++statistics.quads;
    quads_.push_back(quad);
    batch_of_quad_.push_back(static_cast<std::uint16_t>(index));
}

std::size_t Renderer::batch_for(const Material& material, const Rect& bounds) {
    const std::size_t oldest = batches_.size() - std::min(batches_.size(), batches_searched);
    for (std::size_t index = batches_.size(); index-- > oldest;) {
        if (batches_[index].material == material) {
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
        draw(batch);
    }
    quads_.clear();
    batch_of_quad_.clear();
    batches_.clear();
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
    std::optional<Program>& program = programs_[static_cast<std::size_t>(batch.material.shader)];
    if (!program) {
        program.emplace(batch.material.shader);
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
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
    ++statistics.draw_calls;
}

} // namespace tutti::engine::gl
