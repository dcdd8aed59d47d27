#include "game/playfields/backgrounds/shot.h"

#include "engine/graphics/canvas.h"

namespace tutti::playfields::backgrounds {
namespace {

using engine::Canvas;
using engine::Rect;
using engine::Vec2;
using Placement = charts::BackgroundChange::Placement;
using Transition = charts::BackgroundChange::Transition;

/// Pictures that keep their own size were made for a screen this high.
constexpr float authored_height = 480;

Rect area_of(const Picture& picture, Placement placement, const Rect& screen) {
    const Vec2 size = picture.size * (screen.height / authored_height);
    switch (placement) {
    case Placement::centred: return Rect::around(screen.centre(), size);
    case Placement::upper_left: return Rect::between({}, size);
    case Placement::cover_from_left: {
        Rect area = engine::cover(picture.size, screen);
        area.x = screen.x;
        return area;
    }
    default: return engine::cover(picture.size, screen);
    }
}

/// In whole pixels, so that no seam shows.
Rect quarter_of(const Rect& screen, bool right, bool lower) {
    const Vec2 middle{std::round(screen.centre().x), std::round(screen.centre().y)};
    return Rect::between({right ? middle.x : screen.x, lower ? middle.y : screen.y},
                         {right ? screen.right() : middle.x, lower ? screen.bottom() : middle.y});
}

/// A soft edge crosses the screen from `start` to `finish`, and leaves nothing behind it. Both are shares of
/// the screen along `axis`.
template <typename Draw>
void wipe(Canvas& canvas, int axis, float start, float finish, float progress, Draw&& draw) {
    constexpr float soft_edge = 0.3F;
    constexpr int soft_strips = 64;
    const auto draw_strip = [&](float from, float to, float opacity) {
        const float one = std::lerp(start, finish, std::clamp(from, 0.0F, 1.0F));
        const float other = std::lerp(start, finish, std::clamp(to, 0.0F, 1.0F));
        Vec2 low{0, 0};
        Vec2 high = canvas.size();
        low[axis] = std::round(high[axis] * std::min(one, other));
        high[axis] = std::round(high[axis] * std::max(one, other));
        const auto clipped = canvas.clip(Rect::between(low, high));
        const auto faded = canvas.opacity(opacity);
        draw();
    };
    const auto place_of = [&](int strip) {
        return progress * (1 + soft_edge) - soft_edge * (1 - static_cast<float>(strip) / soft_strips);
    };
    for (int strip = 0; strip < soft_strips; ++strip) {
        draw_strip(place_of(strip), place_of(strip + 1), (static_cast<float>(strip) + 0.5F) / soft_strips);
    }
    draw_strip(place_of(soft_strips), 1, 1);
}

} // namespace

bool Shot::is_coming() const {
    return std::ranges::count(pictures, Picture::State::coming, &Picture::state) > 0;
}

void Shot::draw(Canvas& canvas) const {
    if (change == nullptr) {
        return;
    }
    const Placement placement = change->placement;
    if (backed && (placement != Placement::cover || change->blend.additive)) {
        canvas.fill(canvas.bounds(), engine::black);
    }
    const auto is_ready = [&](std::size_t file) { return pictures.at(file).state == Picture::State::ready; };
    const auto style_of = [&](std::size_t file) {
        const auto [red, green, blue, alpha] = file == 0 ? change->tint : change->second_tint;
        const charts::BackgroundChange::Blend blend = file == 0 ? change->blend : change->second_blend;
        return engine::ImageStyle{.tint = {red, green, blue, alpha * (blend.flash ? flash : 1)},
                                  .additive = blend.additive ? 1.0F : 0.0F};
    };
    if (placement != Placement::checkerboard && placement != Placement::kaleidoscope) {
        for (std::size_t file = 0; file < pictures.size(); ++file) {
            if (is_ready(file)) {
                canvas.image(*pictures.at(file).texture,
                             area_of(pictures.at(file), placement, canvas.bounds()), style_of(file));
            }
        }
        return;
    }
    for (const bool lower : {false, true}) {
        for (const bool right : {false, true}) {
            const std::size_t file = right != lower && is_ready(1) ? 1 : 0;
            engine::ImageStyle style = style_of(file);
            style.flip_x = right && placement == Placement::kaleidoscope;
            style.flip_y = lower && placement == Placement::kaleidoscope;
            if (is_ready(file)) {
                canvas.image_cover(*pictures.at(file).texture, quarter_of(canvas.bounds(), right, lower),
                                   style);
            }
        }
    }
}

void Shot::draw_leaving(Canvas& canvas, Transition transition, float progress) const {
    const auto draw_whole = [&] { draw(canvas); };
    const auto slide = [&](Vec2 way) {
        const auto moved = canvas.transform({.translate = way * canvas.size() * progress});
        const auto clipped = canvas.clip(canvas.bounds());
        const auto faded = canvas.opacity(1 - progress);
        draw_whole();
    };
    const auto wipe_inward = [&](int axis) {
        wipe(canvas, axis, 0, 0.5F, progress, draw_whole);
        wipe(canvas, axis, 1, 0.5F, progress, draw_whole);
    };
    switch (transition) {
    case Transition::cut: break;
    case Transition::cross_fade: slide({0, 0}); break;
    case Transition::slide_left: slide({-1, 0}); break;
    case Transition::slide_right: slide({1, 0}); break;
    case Transition::slide_up: slide({0, -1}); break;
    case Transition::slide_down: slide({0, 1}); break;
    case Transition::wipe_left: wipe(canvas, 0, 1, 0, progress, draw_whole); break;
    case Transition::wipe_right: wipe(canvas, 0, 0, 1, progress, draw_whole); break;
    case Transition::wipe_up: wipe(canvas, 1, 1, 0, progress, draw_whole); break;
    case Transition::wipe_down: wipe(canvas, 1, 0, 1, progress, draw_whole); break;
    case Transition::wipe_inward_horizontal: wipe_inward(0); break;
    case Transition::wipe_inward_vertical: wipe_inward(1); break;
    }
}

} // namespace tutti::playfields::backgrounds
