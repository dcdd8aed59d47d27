// The canvas's fills, quads and ribbons.

#include "engine/graphics/canvas.h"
#include "engine/graphics/painter.h"

#include <glm/geometric.hpp>

namespace tutti::engine {
namespace {

/// Pixels. Geometry grows by this much to hold the soft edge.
constexpr float fringe = 0.75F;
/// Pixels. A shorter edge has no direction.
constexpr float shortest_edge = 1e-3F;

/// The edges of a quad, each from the corner of the same number to the next.
enum Side : std::size_t { left_side, far_side, right_side, near_side, side_count };

/// The offset that moves a corner `fringe` out from both of the edges with these normals.
Vec2 mitre(Vec2 normal, Vec2 other_normal) {
    constexpr float sharpest = 0.1F;
    return (normal + other_normal) * (fringe / std::max(1 + glm::dot(normal, other_normal), sharpest));
}

/// A quad in pixels, with what shaders/strip.frag needs to soften its edges.
class SoftQuad {
public:
    explicit SoftQuad(const gl::Corners& corners) : corners_(corners), grown_(corners) {
        const Vec2 diagonal = corners[2].position - corners[0].position;
        const Vec2 other_diagonal = corners[3].position - corners[1].position;
        winding_ = diagonal.x * other_diagonal.y - diagonal.y * other_diagonal.x;
        for (std::size_t side = 0; side < side_count; ++side) {
            const Vec2 run = corners[next(side)].position - corners[side].position;
            const float length = length_of(run);
            soft_[side] = length > shortest_edge;
            normals_[side] = soft_[side] ? Vec2{run.y, -run.x} / std::copysign(length, winding_) : Vec2{};
        }
        for (std::size_t corner = 0; corner < side_count; ++corner) {
            grown_[corner].position += mitre(normals_[previous(corner)], normals_[corner]);
        }
    }

    bool has_area() const { return std::abs(winding_) > shortest_edge; }

    /// Makes this quad's far edge and the near edge of `following` one hard edge, so that no seam shows.
    void join(SoftQuad& following) {
        soft_[far_side] = false;
        following.soft_[near_side] = false;
        grown_[1].position = corners_[1].position + mitre(normals_[left_side], following.normals_[left_side]);
        grown_[2].position =
            corners_[2].position + mitre(normals_[right_side], following.normals_[right_side]);
        following.grown_[0].position = grown_[1].position;
        following.grown_[3].position = grown_[2].position;
    }

    void draw(Painter& painter, Colour edge_colour, float edge_width) const {
        constexpr float deep_inside = 1e4F;
        gl::Parameters parameters{.outline = edge_colour, .widths = {std::max(edge_width, shortest_edge)}};
        for (std::size_t side = 0; side < side_count; ++side) {
            const Vec2 normal = soft_[side] ? normals_[side] : Vec2{};
            parameters.form[side] = -normal.x;
            parameters.form[side_count + side] = -normal.y;
            parameters.form[2 * side_count + side] =
                soft_[side] ? glm::dot(normal, corners_[side].position) : deep_inside;
        }
        const gl::Finish finish = edge_colour == transparent ? gl::Finish::plain : gl::Finish::full;
        painter.draw({.shader = gl::Shader::strip, .finish = finish}, grown_, parameters);
    }

private:
    static std::size_t next(std::size_t index) { return (index + 1) % side_count; }
    static std::size_t previous(std::size_t index) { return (index + side_count - 1) % side_count; }

    gl::Corners corners_;
    gl::Corners grown_;
    float winding_ = 0;
    /// Pointing out.
    std::array<Vec2, side_count> normals_{};
    std::array<bool, side_count> soft_{};
};

} // namespace

void Canvas::fill(const Rect& area, Colour colour, float additive) {
    fill(area, colour, colour, additive);
}

void Canvas::fill(const Rect& area, Colour top, Colour bottom, float additive) {
    const Colour upper = painter_->premultiplied(top, additive);
    const Colour lower = painter_->premultiplied(bottom, additive);
    if (area.empty() || (upper == transparent && lower == transparent)) {
        return;
    }
    const auto corner = [&](float across, float down, Colour colour) {
        return gl::Vertex{painter_->state().transform(area.at(across, down)), {}, colour};
    };
    painter_->draw({.shader = gl::Shader::flat, .finish = gl::Finish::plain},
                   {corner(0, 0, upper), corner(1, 0, upper), corner(1, 1, lower), corner(0, 1, lower)});
}

void Canvas::fill_quad(const std::array<Corner, 4>& corners) {
    gl::Corners placed;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        placed[index] = {painter_->state().transform(corners[index].position),
                         {},
                         painter_->premultiplied(corners[index].colour, 0)};
    }
    painter_->draw({gl::Shader::flat}, placed);
}

void Canvas::quad(const std::array<Corner, 4>& corners, float additive) {
    gl::Corners placed;
    bool visible = false;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        placed[index] = {painter_->state().transform(corners[index].position),
                         {},
                         painter_->premultiplied(corners[index].colour, additive)};
        visible = visible || placed[index].colour != transparent;
    }
    if (const SoftQuad soft(placed); visible && soft.has_area()) {
        soft.draw(*painter_, transparent, 0);
    }
}

void Canvas::ribbon(std::span<const RibbonPoint> points, const RibbonStyle& style) {
    const Affine& transform = painter_->state().transform;
    const float edge_width = style.edge.width * transform.scale();
    const Colour edge_colour =
        edge_width > 0 ? painter_->premultiplied(style.edge.colour, style.additive) : transparent;
    float strongest = 0;
    for (const RibbonPoint& point : points) {
        strongest = std::max(strongest, point.colour.a);
    }
    const auto vertex = [&](const RibbonPoint& point, Vec2 position) {
        // The edges fade where the ribbon does.
        const float edge_strength = strongest > 0 ? point.colour.a / strongest : 1;
        const float width = length_of(transform.turned(point.right - point.left));
        return gl::Vertex{transform(position),
                          {edge_strength, width},
                          painter_->premultiplied(point.colour, style.additive)};
    };
    std::optional<SoftQuad> waiting;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const RibbonPoint& from = points[index - 1];
        const RibbonPoint& to = points[index];
        SoftQuad segment(
            {vertex(from, from.left), vertex(to, to.left), vertex(to, to.right), vertex(from, from.right)});
        if (!segment.has_area()) {
            continue;
        }
        if (waiting) {
            waiting->join(segment);
            waiting->draw(*painter_, edge_colour, edge_width);
        }
        waiting = segment;
    }
    if (waiting) {
        waiting->draw(*painter_, edge_colour, edge_width);
    }
}

} // namespace tutti::engine
