#include "engine/graphics/painter.h"

#include "engine/graphics/keying.h"

namespace tutti::engine {
namespace {

constexpr std::size_t usual_scope_depth = 64;
/// Pixels. Past this a float cannot place a corner well enough to clip it.
constexpr float farthest_corner = 1e8F;

/// Also turns NaN into 0.
float unit_clamped(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

template <typename Points, typename Position>
Rect bounds_of(const Points& points, Position position) {
    Vec2 low = position(points[0]);
    Vec2 high = low;
    for (const auto& point : points) {
        const Vec2 at = position(point);
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    return Rect::between(low, high);
}

bool within_reach(const gl::Vertex& vertex) {
    return std::abs(vertex.position.x) < farthest_corner && std::abs(vertex.position.y) < farthest_corner;
}

/// A quad being cut down by the sides of a rectangle (Sutherland and Hodgman).
class ClippedQuad {
public:
    ClippedQuad(const gl::Corners& corners, const Rect& clip) {
        std::copy(corners.begin(), corners.end(), vertices_.begin());
        cut(0, clip.x, 1);
        cut(0, clip.right(), -1);
        cut(1, clip.y, 1);
        cut(1, clip.bottom(), -1);
    }

    std::span<const gl::Vertex> vertices() const { return {vertices_.data(), count_}; }

private:
    /// Each cut of a twisted quad can add half as many vertices again.
    using Vertices = std::array<gl::Vertex, 20>;

    void cut(int axis, float limit, float inward) {
        const auto depth = [&](const gl::Vertex& vertex) { return (vertex.position[axis] - limit) * inward; };
        const auto inside = [&](const gl::Vertex& vertex) { return depth(vertex) >= 0; };
        if (std::all_of(vertices().begin(), vertices().end(), inside)) {
            return;
        }
        const Vertices before = vertices_;
        const std::size_t count = std::exchange(count_, 0);
        for (std::size_t index = 0; index < count; ++index) {
            const gl::Vertex& from = before[index];
            const gl::Vertex& to = before[(index + 1) % count];
            if (inside(from)) {
                vertices_[count_++] = from;
            }
            if (inside(from) != inside(to)) {
                // Always from the inside out, so that two quads cut a shared edge at the same point.
                const gl::Vertex& kept = inside(from) ? from : to;
                const gl::Vertex& lost = inside(from) ? to : from;
                const float part = depth(kept) / (depth(kept) - depth(lost));
                gl::Vertex& crossing = vertices_[count_++];
                crossing = {kept.position + (lost.position - kept.position) * part,
                            kept.local + (lost.local - kept.local) * part,
                            mix(kept.colour, lost.colour, part)};
                crossing.position[axis] = limit;
            }
        }
    }

    Vertices vertices_;
    std::size_t count_ = 4;
};

} // namespace

Painter::Painter() {
    states_.reserve(usual_scope_depth);
    states_.emplace_back();
    inked_.reserve(usual_scope_depth);
    inked_.emplace_back();
}

void Painter::begin_frame(const gl::Surface& surface, Colour background) {
    states_.clear();
    inked_.clear();
    key_.reset();
    renderer_.statistics = {};
    push_surface(surface, {}, background);
}

void Painter::push_surface(const gl::Surface& surface, const Affine& transform, Colour background) {
    states_.push_back({.surface = surface,
                       .transform = transform,
                       .clip = Rect::between({}, surface.size.vec()),
                       .viewport = surface.size.vec(),
                       .frame = states_.empty() ? surface.size.vec() : state().frame,
                       .light = states_.empty() ? 1 : state().light});
    inked_.push_back(background == transparent ? Rect() : state().clip);
    renderer_.select(surface);
    renderer_.clear(premultiplied(background, 0));
}

Rect Painter::pop_surface() {
    pop();
    renderer_.select(state().surface);
    const Rect inked = inked_.back();
    inked_.pop_back();
    return inked;
}

Painter::State& Painter::push() {
    return states_.emplace_back(State(state()));
}

Vec2 Painter::frame_size() const {
    return states_.back().frame;
}

Rect Painter::on_surface(const Rect& area) const {
    return bounds_of(corners_of(area), state().transform);
}

Colour Painter::premultiplied(Colour colour, float additive) const {
    colour = key_ ? clear_of_key(colour, *key_) : colour;
    const float alpha = unit_clamped(colour.a) * state().opacity;
    const float lit = state().blend == Blend::multiply ? alpha : alpha * state().light;
    return {colour.r * lit, colour.g * lit, colour.b * lit, alpha * (1 - unit_clamped(additive))};
}

void Painter::draw(const gl::Material& material, const gl::Corners& corners,
                   const gl::Parameters& parameters) {
    if (!std::all_of(corners.begin(), corners.end(), within_reach)) {
        return;
    }
    const gl::Material blended{material.shader, material.texture, state().blend, material.finish};
    const Rect& clip = state().clip;
    const Rect bounds = bounds_of(corners, [](const gl::Vertex& vertex) { return vertex.position; });
    const Rect visible = bounds.intersection(clip);
    if (clip.empty() || visible.empty()) {
        return;
    }
    inked_.back() = enclosing(inked_.back(), visible);
    if (bounds.x >= clip.x && bounds.y >= clip.y && bounds.right() <= clip.right() &&
        bounds.bottom() <= clip.bottom()) {
        renderer_.add({blended, {corners, parameters}, visible});
        return;
    }
    const ClippedQuad clipped(corners, clip);
    const auto fan = clipped.vertices();
    for (std::size_t index = 1; index + 1 < fan.size(); index += 2) {
        const gl::Vertex& last = fan[std::min(index + 2, fan.size() - 1)];
        renderer_.add({blended, {{fan[0], fan[index], fan[index + 1], last}, parameters}, visible});
    }
}

void Painter::copy(const gl::Surface& source, Vec2 origin) {
    const Rect& clip = state().clip;
    const Rect whole_pixels = Rect::between({std::round(clip.x), std::round(clip.y)},
                                            {std::round(clip.right()), std::round(clip.bottom())});
    const Rect visible = Rect::between(origin, origin + source.size.vec()).intersection(whole_pixels);
    if (!visible.empty()) {
        inked_.back() = enclosing(inked_.back(), visible);
        renderer_.copy(source, origin, visible);
    }
}

void Painter::draw_rect(const gl::Material& material, const Affine& placement, const Rect& area,
                        const Rect& source, Colour colour, const gl::Parameters& parameters) {
    if (colour == transparent) {
        return;
    }
    const auto positions = corners_of(area);
    const auto locals = corners_of(source);
    gl::Corners corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = {placement(positions[index]), locals[index], colour};
    }
    draw(material, corners, parameters);
}

} // namespace tutti::engine
