// The canvas's distance-field shapes. Each is measured exactly in its shader; the work here is to shade
// few pixels with that shader.

#include "engine/graphics/canvas.h"
#include "engine/graphics/painter.h"

namespace tutti::engine {
namespace {

/// Pixels. Cutting a shape into pieces pays once it spares about this many.
constexpr float area_worth_cutting = 6000;
/// Pixels. A corner needs some radius for its shader to divide by.
constexpr float least_radius = 0.05F;

/// The right half of a polygon, from top to bottom, in a square from -1 to 1.
struct Profile {
    std::array<Vec2, 6> points;
    /// The radius of its corners, as a part of half its shorter side.
    float rounding;
};

Profile profile_of(Shape shape) {
    switch (shape) {
    case Shape::triangle: return {{{{0, -1}, {1, 1}, {0, 1}, {0, 1}, {0, 1}, {0, 1}}}, 0.14F};
    case Shape::diamond: return {{{{0, -1}, {1, 0}, {0, 1}, {0, 1}, {0, 1}, {0, 1}}}, 0.14F};
    case Shape::star:
        return {{{{0, -0.95F}, {0.28F, -0.28F}, {1, -0.22F}, {0.45F, 0.25F}, {0.62F, 0.95F}, {0, 0.57F}}},
                0.1F};
    case Shape::spark: return {{{{0, -1}, {0.19F, -0.19F}, {1, 0}, {0.19F, 0.19F}, {0, 1}, {0, 1}}}, 0.03F};
    case Shape::chevron: return {{{{0, -1}, {1, 0.45F}, {1, 1}, {0, -0.4F}, {0, -0.4F}, {0, -0.4F}}}, 0.22F};
    case Shape::dart: return {{{{0, -1}, {1, 0.3F}, {1, 1}, {0, 0.62F}, {0, 0.62F}, {0, 0.62F}}}, 0.2F};
    case Shape::kite:
        return {{{{0, -1}, {1, 0}, {0.8F, 0.2F}, {0.56F, 0.16F}, {0.34F, 0.66F}, {0, 0.66F}}}, 0.1F};
    case Shape::hexagon: return {{{{0, -1}, {1, -0.5F}, {1, 0.5F}, {0, 1}, {0, 1}, {0, 1}}}, 0.14F};
    default: return {{{{0, -1}, {1, 0}, {0.84F, 0.18F}, {0.29F, 0.02F}, {0.29F, 1}, {0, 1}}}, 0.22F};
    }
}

/// Paints one shape. Its coordinates are pixels from the shape's centre, turned with the shape.
class Brush {
public:
    Brush(Painter& painter, Vec2 centre, Vec2 half_size, const Paint& paint)
        : painter_(painter), scale_(painter.state().transform.scale()), half_size_(half_size * scale_),
          placement_(painter.state()
                         .transform.after(Affine::placing(centre, paint.rotation))
                         .after_scaling(Vec2(1 / scale_))),
          fill_(painter.premultiplied(paint.fill, paint.additive)),
          fill_to_(painter.premultiplied(paint.fill_to.value_or(paint.fill), paint.additive)),
          gradient_axis_(paint.gradient == Gradient::down ? 1 : 0) {
        const auto colour_of = [&](const Stroke& stroke) {
            return stroke.width > 0 ? painter.premultiplied(stroke.colour, paint.additive) : transparent;
        };
        const float outline = pixels(paint.outline.width);
        const float glow = colour_of(paint.glow) == transparent ? 0 : pixels(paint.glow.width);
        const float block = pixels(paint.pixelate);
        parameters_ = {
            colour_of(paint.outline),
            colour_of(paint.inner_outline),
            colour_of(paint.glow),
            {outline, outline + pixels(paint.inner_outline.width), std::max(glow, least_radius), block}};
        margin_ = std::max(glow, 1.0F) + block;
        rim_ = parameters_.widths[1] + block + 1;
    }

    bool visible() const {
        const bool stroked = parameters_.outline != transparent || parameters_.inner_outline != transparent ||
                             parameters_.glow != transparent;
        return (filled() || stroked) && half_size_.x > 0 && half_size_.y > 0 &&
               std::isfinite(half_size_.x + half_size_.y + margin_);
    }

    void box(float corner_radius) {
        const float radius = std::max(std::min(pixels(corner_radius), shorter_half()), least_radius);
        parameters_.form = {half_size_.x, half_size_.y, radius, radius};
        // A rectangle this far in clears both the outlines and the rounded corners.
        const float corner_clearance = 1 - 1 / std::numbers::sqrt2_v<float>;
        const Vec2 core = half_size_ - (rim_ + corner_clearance * std::max(radius - rim_ + 1, 0.0F));
        if (core.x <= 0 || 4 * core.x * core.y < area_worth_cutting) {
            draw_whole(gl::Shader::round);
            return;
        }
        const auto inner = corners_of(Rect::between(-core, core));
        const auto outer = whole();
        if (filled()) {
            draw(gl::Shader::flat, inner);
        }
        for (std::size_t side = 0; side < outer.size(); ++side) {
            const std::size_t next = (side + 1) % outer.size();
            draw(gl::Shader::round, {outer[side], outer[next], inner[next], inner[side]});
        }
    }

    void ellipse() {
        parameters_.form = {half_size_.x, half_size_.y, half_size_.x, half_size_.y};
        const float hole = 1 - rim_ / shorter_half();
        if (filled() || hole <= 0 ||
            half_turn * half_size_.x * half_size_.y * hole * hole < area_worth_cutting) {
            draw_whole(gl::Shader::round);
            return;
        }
        const int pieces = pieces_for(std::max(half_size_.x, half_size_.y), full_turn);
        cover_band(hole, 1 + margin_ / shorter_half(), 0, full_turn, pieces, [&](std::array<Vec2, 4> piece) {
            for (Vec2& corner : piece) {
                corner *= half_size_;
            }
            draw(gl::Shader::round, piece);
        });
    }

    void polygon(const Profile& profile) {
        const float radius = profile.rounding * shorter_half();
        for (std::size_t index = 0; index < profile.points.size(); ++index) {
            const Vec2 point = profile.points[index] * (half_size_ - radius);
            parameters_.form[2 * index] = point.x;
            parameters_.form[2 * index + 1] = point.y;
        }
        parameters_.form[0] = radius;
        draw_whole(gl::Shader::polygon);
    }

    void heart() {
        parameters_.form = {half_size_.x, half_size_.y};
        draw_whole(gl::Shader::heart);
    }

    void arc(float thickness, float middle, float half_sweep) {
        const float half_thickness = pixels(thickness) / 2;
        const float radius = half_size_.x - half_thickness;
        const Vec2 to_middle = direction(middle);
        const Vec2 to_end = half_sweep < half_turn ? direction(half_sweep) : Vec2{-1, 0};
        parameters_.form = {to_middle.x, to_middle.y, to_end.x, to_end.y, radius, half_thickness};
        const float reach = half_thickness + margin_;
        const float hole = radius - reach;
        if (hole <= 0 || half_turn * hole * hole < area_worth_cutting) {
            draw_whole(gl::Shader::arc);
            return;
        }
        const float sweep = std::min(2 * (half_sweep + std::asin(reach / radius)), full_turn);
        cover_band(hole, radius + reach, middle - sweep / 2, sweep, pieces_for(radius, sweep),
                   [&](const std::array<Vec2, 4>& piece) { draw(gl::Shader::arc, piece); });
    }

private:
    /// Enough that the straight pieces stray only a few pixels from the curve.
    static int pieces_for(float radius, float sweep) {
        const float per_turn = std::clamp(std::sqrt(radius), 8.0F, 48.0F);
        return 1 + static_cast<int>(per_turn * sweep / full_turn);
    }

    float pixels(float length) const { return length > 0 ? length * scale_ : 0; }
    float shorter_half() const { return std::min(half_size_.x, half_size_.y); }
    bool filled() const { return fill_ != transparent || fill_to_ != transparent; }
    std::array<Vec2, 4> whole() const {
        return corners_of(Rect::between(-half_size_, half_size_).inset(-margin_));
    }

    /// Runs on past the shape, so that it is right at the shape's edge and not at the quad's.
    Colour fill_at(Vec2 point) const {
        const float part = 0.5F + point[gradient_axis_] / (2 * half_size_[gradient_axis_]);
        const auto blend = [part](float from, float to) { return from + (to - from) * part; };
        return {blend(fill_.r, fill_to_.r), blend(fill_.g, fill_to_.g), blend(fill_.b, fill_to_.b),
                blend(fill_.a, fill_to_.a)};
    }

    void draw(gl::Shader shader, const std::array<Vec2, 4>& points) {
        gl::Corners corners;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = {placement_(points[index]), points[index], fill_at(points[index])};
        }
        painter_.draw({shader}, corners, parameters_);
    }

    void draw_whole(gl::Shader shader) { draw(shader, whole()); }

    Painter& painter_;
    float scale_;
    Vec2 half_size_;
    Affine placement_;
    Colour fill_;
    Colour fill_to_;
    int gradient_axis_;
    gl::Parameters parameters_;
    /// How far paint reaches outside the edge, and how far inside it differs from the fill.
    float margin_ = 0;
    float rim_ = 0;
};

} // namespace

void Canvas::box(const Rect& area, float corner_radius, const Paint& paint) {
    if (Brush brush(*painter_, area.centre(), area.size() / 2.0F, paint); brush.visible()) {
        brush.box(corner_radius);
    }
}

void Canvas::circle(Vec2 centre, float radius, const Paint& paint) {
    shape(Shape::ellipse, Rect::around(centre, Vec2(2 * radius)), paint);
}

void Canvas::shape(Shape shape, const Rect& area, const Paint& paint) {
    Brush brush(*painter_, area.centre(), area.size() / 2.0F, paint);
    if (!brush.visible()) {
        return;
    }
    switch (shape) {
    case Shape::ellipse: brush.ellipse(); break;
    case Shape::heart: brush.heart(); break;
    default: brush.polygon(profile_of(shape)); break;
    }
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, const Paint& paint) {
    const Vec2 run = to - from;
    Paint turned = paint;
    turned.rotation += std::atan2(run.y, run.x);
    box(Rect::around((from + to) / 2.0F, {length_of(run) + thickness, thickness}), thickness / 2, turned);
}

void Canvas::ring(Vec2 centre, float radius, float thickness, const Paint& paint) {
    arc(centre, radius, thickness, 0, full_turn, paint);
}

void Canvas::arc(Vec2 centre, float radius, float thickness, float start, float sweep, const Paint& paint) {
    Brush brush(*painter_, centre, Vec2(radius + thickness / 2), paint);
    if (brush.visible() && thickness > 0 && sweep != 0 && std::isfinite(start + sweep)) {
        brush.arc(thickness, start + sweep / 2, std::min(std::abs(sweep) / 2, half_turn));
    }
}

void Canvas::glow(const Rect& area, Colour colour, float additive) {
    if (!area.empty()) {
        painter_->draw_rect({gl::Shader::glow}, painter_->state().transform, area, {-1, -1, 2, 2},
                            painter_->premultiplied(colour, additive));
    }
}

void Canvas::glow(Vec2 centre, float radius, Colour colour, float additive) {
    glow(Rect::around(centre, Vec2(2 * radius)), colour, additive);
}

} // namespace tutti::engine
