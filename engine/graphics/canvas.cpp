// The canvas's frames, scopes, layers and whole-frame passes.

#include "engine/graphics/canvas.h"

#include "engine/graphics/painter.h"
#include "engine/graphics/text/typesetter.h"

#include <epoxy/gl.h>

namespace tutti::engine {
namespace {

constexpr float largest_layer_side = 8192;
constexpr int vignette_pieces = 16;
constexpr double noise_patterns_per_second = 30;
/// Pattern numbers wrap while a float still counts them exactly.
constexpr double noise_pattern_count = 65536;
constexpr float noise_rows = 540;

int layer_side(float length) {
    return length >= 1 ? static_cast<int>(std::lround(std::min(length, largest_layer_side))) : 1;
}

} // namespace

Canvas::Scope::~Scope() {
    painter_.pop();
}

Canvas::Canvas()
    : painter_(std::make_unique<Painter>()), typesetter_(std::make_unique<Typesetter>(*painter_)) {}

Canvas::~Canvas() = default;

void Canvas::begin_frame(PixelSize window_size, Colour background) {
    painter_->begin_frame({0, window_size}, background);
}

void Canvas::begin_frame(RenderTarget& target, Colour background) {
    painter_->begin_frame({target.framebuffer(), target.size()}, background);
}

void Canvas::end_frame() {
    painter_->renderer().end_frame();
}

void Canvas::warm_up() {
    painter_->renderer().warm_up();
}

Vec2 Canvas::size() const {
    return painter_->frame_size();
}

Rect Canvas::bounds() const {
    return Rect::between({}, size());
}

bool Canvas::is_software() const {
    return painter_->renderer().is_software();
}

float Canvas::scale() const {
    return painter_->state().transform.scale();
}

FrameStatistics Canvas::statistics() const {
    return painter_->renderer().statistics;
}

void Canvas::mark_target(const Rect& area) {
    const Rect placed = painter_->on_surface(area);
    Smallest& smallest = painter_->smallest();
    if (const float side = std::min(placed.width, placed.height); side < smallest.target) {
        smallest.target = side;
        smallest.target_at = placed.centre();
    }
}

const Smallest& Canvas::smallest() const {
    return painter_->smallest();
}

Canvas::Scope Canvas::transform(const Transform& transform) {
    Affine step = Affine::placing({}, transform.rotation).after_scaling(transform.stretch * transform.zoom);
    step.y_axis -= step.x_axis * transform.slant;
    step.origin = transform.translate + (transform.pivot - step.turned(transform.pivot));
    Painter::State& state = painter_->push();
    state.transform = state.transform.after(step);
    return Scope(*painter_);
}

Canvas::Scope Canvas::opacity(float opacity) {
    painter_->push().opacity *= opacity > 0 ? std::min(opacity, 1.0F) : 0;
    return Scope(*painter_);
}

Canvas::Scope Canvas::light(float level) {
    painter_->push().light = level;
    return Scope(*painter_);
}

Canvas::Scope Canvas::blend(Blend blend) {
    painter_->push().blend = blend;
    return Scope(*painter_);
}

Canvas::Scope Canvas::clip(const Rect& area) {
    Painter::State& state = painter_->push();
    state.clip = area.empty() ? Rect{} : state.clip.intersection(painter_->on_surface(area));
    return Scope(*painter_);
}

Canvas::Scope Canvas::viewport(Vec2 size) {
    Painter::State& state = painter_->push();
    state.viewport = size;
    state.frame = size;
    state.clip = state.clip.intersection(Rect::between({}, size));
    return Scope(*painter_);
}

void Canvas::keep_clear_of(Colour key) {
    painter_->keep_clear_of(key);
}

bool Canvas::open_layer(Layer& layer, const Rect& area, const LayerOptions& options) {
    const PixelSize size{layer_side(area.width), layer_side(area.height)};
    const bool same_size = layer.target_ && !layer.target_->is_lost() && layer.target_->size() == size;
    const float light = painter_->state().light;
    const bool same_contents = layer.area_ == area && layer.options_ == options && layer.light_ == light &&
                               layer.key_colour_ == painter_->key();
    layer.key_colour_ = painter_->key();
    layer.light_ = light;
    layer.area_ = area;
    layer.options_ = options;
    if (area.empty() || (same_size && same_contents)) {
        return false;
    }
    // Queued quads may still show the old contents.
    painter_->renderer().flush();
    RenderTarget& target = same_size && layer.target_ ? *layer.target_ : layer.target_.emplace(size);
    const Vec2 scale = size.vec() / area.size();
    const Affine into_layer{{scale.x, 0}, {0, scale.y}, -area.at(0, 0) * scale};
    painter_->push_surface({target.framebuffer(), size}, into_layer, options.opaque ? black : transparent);
    return true;
}

void Canvas::close_layer(Layer& layer) {
    layer.inked_ = painter_->pop_surface();
}

void Canvas::show_layer(const Layer& layer) {
    if (!layer.target_ || layer.area_.empty() || layer.inked_.empty()) {
        return;
    }
    const RenderTarget& target = *layer.target_;
    const Painter::State& state = painter_->state();
    const Rect placed = painter_->on_surface(layer.area_);
    const bool unturned =
        state.transform.upright() && state.transform.x_axis.x > 0 && state.transform.y_axis.y > 0;
    const Vec2 misfit = placed.size() - target.size().vec();
    const bool pixel_for_pixel = unturned && std::abs(misfit.x) <= 0.5F && std::abs(misfit.y) <= 0.5F;
    const Rect snapped{std::round(placed.x), std::round(placed.y), target.size().vec().x,
                       target.size().vec().y};
    if (pixel_for_pixel && layer.options_.opaque && state.opacity == 1) {
        painter_->copy({target.framebuffer(), target.size()}, snapped.at(0, 0));
        return;
    }
    const GLint filter = pixel_for_pixel ? GL_NEAREST : GL_LINEAR;
    gl::bind_with_filter(target.texture(), filter, filter);
    const gl::Material material{.shader = gl::Shader::image,
                                .texture = target.texture(),
                                .finish = state.opacity == 1 ? gl::Finish::plain : gl::Finish::full};
    // Filtering spreads what was drawn by a pixel.
    const Vec2 size = target.size().vec();
    const Rect inked = rounded_out(layer.inked_).inset(-1).intersection(Rect::between({}, size));
    const Rect source = Rect::between(inked.at(0, 0) / size, inked.at(1, 1) / size);
    const Rect area = pixel_for_pixel ? inked.moved(snapped.at(0, 0))
                                      : Rect::between(layer.area_.at(source.x, source.y),
                                                      layer.area_.at(source.right(), source.bottom()));
    painter_->draw_rect(material, pixel_for_pixel ? Affine{} : state.transform, area, source,
                        {state.opacity, state.opacity, state.opacity, state.opacity});
}

void Canvas::vignette(Colour colour) {
    const Colour tint = painter_->premultiplied(colour, 0);
    if (tint == transparent) {
        return;
    }
    constexpr float clear_radius = 0.5F;
    const gl::Parameters parameters{.form = {clear_radius, 1 / (1 - clear_radius)}};
    const Vec2 centre = painter_->state().viewport / 2.0F;
    cover_band(clear_radius, 1, 0, full_turn, vignette_pieces, [&](const std::array<Vec2, 4>& piece) {
        gl::Corners corners;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = {centre + centre * piece[index] * std::numbers::sqrt2_v<float>, piece[index],
                              tint};
        }
        painter_->draw({gl::Shader::vignette}, corners, parameters);
    });
}

void Canvas::noise(Colour colour, double seconds) {
    const double pattern =
        std::fmod(std::abs(std::floor(seconds * noise_patterns_per_second)), noise_pattern_count);
    const Vec2 pixels = painter_->state().viewport;
    const float grain = std::ceil(pixels.y / noise_rows);
    painter_->draw_rect({gl::Shader::noise}, {}, Rect::between({}, pixels), Rect::between({}, pixels / grain),
                        painter_->premultiplied(colour, 0),
                        {.form = {std::isfinite(pattern) ? static_cast<float>(pattern) : 0}});
}

} // namespace tutti::engine
