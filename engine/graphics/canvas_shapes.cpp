// The canvas's distance-field shapes. Each is measured exactly in its shader; the work here is to shade
// few pixels with that shader.

#include "engine/graphics/canvas.h"
#include "engine/graphics/painter.h"

namespace tutti::engine {
namespace {

/// Pixels. Cutting a shape into pieces pays once it spares about this many.
constexpr float area_worth_cutting = 6000;
/// By finish, the same for a middle that must still be filled.
constexpr std::array<float, gl::finish_count> area_worth_filling_apart{14000, 12000, 8000, 6000};
/// Pixels. A glow needs some radius to divide by.
constexpr float least_radius = 0.05F;

/// A fainter light rounds to nothing.
constexpr float faintest = 0.5F / 255;

/// The right half of a polygon, from top to bottom, in a square from -1 to 1.
struct Profile {
    std::array<Vec2, 6> points;
    /// The radius of its corners, as a part of half its shorter side.
    float rounding;
    /// A convex quad that holds both halves, clockwise.
    std::array<Vec2, 4> hull{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
};

/// A hull that is widest across the middle, and reaches down to `tail`.
std::array<Vec2, 4> rhombus(float tail) {
    return {{{0, -1}, {1, 0}, {0, tail}, {-1, 0}}};
}

/// A clockwise quad with each side moved out by `distance`.
std::array<Vec2, 4> grown(const std::array<Vec2, 4>& quad, float distance) {
    const auto normal = [&](std::size_t side) {
        const Vec2 run = quad[(side + 1) % quad.size()] - quad[side % quad.size()];
        return Vec2(run.y, -run.x) / length_of(run);
    };
    std::array<Vec2, 4> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 before = normal(index + 3);
        const Vec2 after = normal(index);
        corners[index] =
            quad[index] + (before + after) * distance / (1 + before.x * after.x + before.y * after.y);
    }
    return corners;
}

Profile profile_of(Shape shape) {
    switch (shape) {
    case Shape::triangle:
        return {{{{0, -1}, {1, 1}, {0, 1}, {0, 1}, {0, 1}, {0, 1}}},
                0.14F,
                {{{-0.01F, -1}, {0.01F, -1}, {1, 1}, {-1, 1}}}};
    case Shape::diamond: return {{{{0, -1}, {1, 0}, {0, 1}, {0, 1}, {0, 1}, {0, 1}}}, 0.14F, rhombus(1)};
    case Shape::star:
        return {{{{0, -0.95F}, {0.28F, -0.28F}, {1, -0.22F}, {0.45F, 0.25F}, {0.62F, 0.95F}, {0, 0.57F}}},
                0.1F};
    case Shape::spark:
        return {{{{0, -1}, {0.19F, -0.19F}, {1, 0}, {0.19F, 0.19F}, {0, 1}, {0, 1}}}, 0.03F, rhombus(1)};
    case Shape::chevron: return {{{{0, -1}, {1, 0.45F}, {1, 1}, {0, -0.4F}, {0, -0.4F}, {0, -0.4F}}}, 0.22F};
    case Shape::dart: return {{{{0, -1}, {1, 0.3F}, {1, 1}, {0, 0.62F}, {0, 0.62F}, {0, 0.62F}}}, 0.2F};
    case Shape::kite:
        return {{{{0, -1}, {1, 0}, {0.78F, 0.22F}, {0.4F, 0.12F}, {0.4F, 0.6F}, {0, 1}}}, 0.1F, rhombus(1)};
    case Shape::hexagon: return {{{{0, -1}, {1, -0.5F}, {1, 0.5F}, {0, 1}, {0, 1}, {0, 1}}}, 0.14F};
    default:
        return {
            {{{0, -1}, {1, 0}, {0.84F, 0.18F}, {0.29F, 0.02F}, {0.29F, 1}, {0, 1}}}, 0.22F, rhombus(1.41F)};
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
            {outline, outline + pixels(paint.inner_outline.width), 1 / std::max(glow, least_radius), block}};
        margin_ = std::max(glow, 1.0F) + block;
        rim_ = parameters_.widths[1] + block + 1;
        if (block > 0 || parameters_.inner_outline != transparent) {
            finish_ = gl::Finish::full;
        } else if (parameters_.glow != transparent) {
            finish_ = gl::Finish::glowing;
        } else if (parameters_.outline != transparent) {
            finish_ = gl::Finish::outlined;
        }
    }

    bool visible() const {
        const bool stroked = parameters_.outline != transparent || parameters_.inner_outline != transparent ||
                             parameters_.glow != transparent;
        return (filled() || stroked) && half_size_.x > 0 && half_size_.y > 0 &&
               std::isfinite(half_size_.x + half_size_.y + margin_);
    }

    void box(float corner_radius) {
        const float radius = std::min(pixels(corner_radius), shorter_half());
        parameters_.form = {half_size_.x - radius, half_size_.y - radius, radius};
        // A rectangle this far in clears both the outlines and the rounded corners.
        const float corner_clearance = 1 - 1 / std::numbers::sqrt2_v<float>;
        const Vec2 core = half_size_ - (rim_ + corner_clearance * std::max(radius - rim_ + 1, 0.0F));
        if (core.x > 0 && is_worth_cutting(core)) {
            draw_around(gl::Shader::box, core);
        } else {
            draw_whole(gl::Shader::box);
        }
    }

    void ellipse() {
        const bool is_circle = half_size_.x == half_size_.y;
        const gl::Shader shader = is_circle ? gl::Shader::box : gl::Shader::ellipse;
        if (is_circle) {
            parameters_.form = {0, 0, half_size_.x};
        } else {
            parameters_.form = {half_size_.x, half_size_.y, 1 / half_size_.x, 1 / half_size_.y};
        }
        const float hole = 1 - rim_ / shorter_half();
        const Vec2 core = half_size_ * hole / std::numbers::sqrt2_v<float>;
        if (filled() && hole > 0 && is_worth_cutting(core)) {
            draw_around(shader, core);
            return;
        }
        if (filled() || hole <= 0 ||
            half_turn * half_size_.x * half_size_.y * hole * hole < area_worth_cutting) {
            draw_whole(shader);
            return;
        }
        const int pieces = pieces_for(std::max(half_size_.x, half_size_.y), full_turn);
        cover_band(hole, 1 + margin_ / shorter_half(), 0, full_turn, pieces, [&](std::array<Vec2, 4> piece) {
            for (Vec2& corner : piece) {
                corner *= half_size_;
            }
            draw(shader, piece);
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
        std::array<Vec2, 4> hull = profile.hull;
        for (Vec2& corner : hull) {
            corner *= half_size_ - radius;
        }
        hull = grown(hull, radius + margin_);
        // The points of a thin shape's hull may reach far out.
        const bool is_tighter = (hull[2].y - hull[0].y) * (hull[1].x - hull[3].x) <
                                8 * (half_size_.x + margin_) * (half_size_.y + margin_);
        const bool is_triangle = profile.points[2] == profile.points.back();
        draw(is_triangle ? gl::Shader::triangle : gl::Shader::polygon, is_tighter ? hull : whole());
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
        const float sweep = hole > 0 ? std::min(2 * (half_sweep + std::asin(reach / radius)), full_turn) : 0;
        const float half_span = radius * (half_sweep < quarter_turn ? to_end.y : 1);
        const Rect hull = Rect::between({radius * to_end.x, -half_span}, {radius, half_span}).inset(-reach);
        if (hole <= 0 || hull.width * hull.height - 2 * reach * radius * sweep < area_worth_cutting) {
            std::array<Vec2, 4> corners = corners_of(hull);
            for (Vec2& corner : corners) {
                corner = half_sweep < half_turn ? rotated(corner, middle) : corner;
            }
            draw(gl::Shader::arc, corners);
            return;
        }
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
    bool is_worth_cutting(Vec2 core) const {
        return 4 * core.x * core.y >= (filled()
                                           ? area_worth_filling_apart.at(static_cast<std::size_t>(finish_))
                                           : area_worth_cutting);
    }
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
        painter_.draw({.shader = shader, .finish = shader == gl::Shader::flat ? gl::Finish::plain : finish_},
                      corners, parameters_);
    }

    /// A round shape, of which the middle out to `core` is plain fill.
    void draw_around(gl::Shader shader, Vec2 core) {
        const auto inner = corners_of(Rect::between(-core, core));
        const auto outer = whole();
        if (filled()) {
            draw(gl::Shader::flat, inner);
        }
        if (placement_.upright()) {
            // Rectangles are quicker, but only upright do they meet without cracks.
            const Vec2 reach = outer[2];
            for (const float side : {-1.0F, 1.0F}) {
                const auto strip = [side](Vec2 from, Vec2 to) {
                    return std::array{from * side, Vec2(to.x, from.y) * side, to * side,
                                      Vec2(from.x, to.y) * side};
                };
                draw(shader, strip({-reach.x, core.y}, reach));
                draw(shader, strip({core.x, -core.y}, {reach.x, core.y}));
            }
            return;
        }
        for (std::size_t side = 0; side < outer.size(); ++side) {
            const std::size_t next = (side + 1) % outer.size();
            draw(shader, {outer[side], outer[next], inner[next], inner[side]});
        }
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
    gl::Finish finish_ = gl::Finish::plain;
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
    const Colour light = painter_->premultiplied(colour, additive);
    const float brightest = std::max({light.r, light.g, light.b, light.a});
    if (!area.empty() && brightest > faintest) {
        const Vec2 reach(2 * std::sqrt(1 - std::cbrt(faintest / brightest)));
        painter_->draw_rect({gl::Shader::glow}, painter_->state().transform,
                            Rect::around(area.centre(), area.size() * reach / 2.0F), Rect::around({}, reach),
                            light);
    }
}

void Canvas::glow(Vec2 centre, float radius, Colour colour, float additive) {
    glow(Rect::around(centre, Vec2(2 * radius)), colour, additive);
}

} // namespace tutti::engine
