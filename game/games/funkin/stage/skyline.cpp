#include "game/games/funkin/stage/skyline.h"

#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

// Lengths are pixels of a 720-high screen, from its middle.

constexpr Colour zenith = Colour::hex(0x0D0E2E);
constexpr Colour mid_sky = Colour::hex(0x35246B);
constexpr Colour afterglow = Colour::hex(0xC2528F);
constexpr float horizon = 110;

void draw_sky(Canvas& canvas, const Rect& view) {
    constexpr float glow_starts = -150;
    canvas.fill(Rect::between(view.at(0, 0), {view.right(), glow_starts}), zenith, mid_sky);
    canvas.fill(Rect::between({view.x, glow_starts}, {view.right(), horizon}), mid_sky, afterglow);
    canvas.fill(Rect::between({view.x, horizon}, view.at(1, 1)), afterglow);

    Scatter scatter(1);
    for (int star = 0; star < static_cast<int>(view.width / 9); ++star) {
        const Vec2 place{scatter.between(view.x, view.right()), scatter.between(view.y, -40)};
        const Colour light = theme::ink.faded(scatter.between(0.25F, 0.9F) * std::min(-place.y / 260, 1.0F));
        if (star % 12 == 0) {
            canvas.shape(Shape::spark, Rect::around(place, Vec2(11)), {.fill = light});
        } else {
            canvas.circle(place, scatter.between(0.6F, 1.4F), {.fill = light});
        }
    }
}

void draw_moon(Canvas& canvas) {
    constexpr Vec2 centre{-10, -150};
    constexpr float radius = 150;
    constexpr Colour moonlight = Colour::hex(0xFFE9C9);
    canvas.glow(centre, radius * 2.6F, theme::pink.faded(0.4F));
    canvas.circle(
        centre, radius,
        {.fill = moonlight, .fill_to = Colour::hex(0xF58FAE), .glow = {moonlight.faded(0.35F), 40}});
    struct Crater {
        Vec2 place;
        float radius;
    };
    for (const Crater crater :
         {Crater{{-78, -62}, 24}, {{-104, 4}, 12}, {{84, -48}, 18}, {{46, -104}, 10}, {{98, 34}, 27}}) {
        canvas.circle(centre + crater.place, crater.radius, {.fill = afterglow.faded(0.13F)});
    }
}

void draw_clouds(Canvas& canvas, const Rect& view) {
    Scatter scatter(7);
    for (int cloud = 0; cloud < static_cast<int>(view.width / 190); ++cloud) {
        const Vec2 place{view.x + 190 * (static_cast<float>(cloud) + scatter.next()),
                         scatter.between(-190, -40)};
        const float length = scatter.between(70, 150);
        const Paint paint{.fill = mix(mid_sky, afterglow, 0.3F + (place.y + 190) / 330)};
        canvas.line(place - Vec2(length, 0), place + Vec2(length, 0), 15, paint);
        canvas.line(place - Vec2(length * 0.5F, 12), place + Vec2(length * 0.2F, -12), 17, paint);
    }
}

/// Towers at one distance.
struct District {
    std::uint64_t seed;
    Colour roof;
    Colour street;
    float lowest_roof;
    float highest_roof;
    /// Of a window with its wall, and the share of windows that are lit.
    float window;
    float lit;
};

void draw_tower(Canvas& canvas, const Rect& tower, const District& district, Scatter& scatter) {
    const Vec2 peak = tower.at(scatter.between(0.35F, 0.65F), 0);
    const float crown = scatter.next();
    if (crown < 0.3F) {
        canvas.line(peak, peak - Vec2(0, 40), 2.5F, {.fill = district.roof});
        canvas.circle(peak - Vec2(0, 40), 2, {.fill = theme::coral, .glow = {theme::coral.faded(0.6F), 7}});
    }
    if (crown < 0.6F) {
        canvas.box(Rect::around(peak, {tower.width * 0.55F, 28}), 2, {.fill = district.roof});
    }
    canvas.box(tower, 2, {.fill = district.roof, .fill_to = district.street});

    constexpr std::array lamps{theme::gold, theme::gold, theme::cyan, theme::pink};
    const Colour lamp = scatter.among(lamps);
    const int columns = static_cast<int>(tower.width / district.window) - 1;
    const Vec2 cell{district.window, district.window * 1.35F};
    for (int row = 1; row < static_cast<int>(tower.height / cell.y); ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 offset(static_cast<float>(column) - static_cast<float>(columns - 1) / 2, row);
            const float glow = scatter.next() < district.lit ? scatter.between(0.3F, 0.7F) : 0.04F;
            canvas.box(Rect::around(tower.at(0.5F, 0) + offset * cell, cell * 0.48F), 1,
                       {.fill = lamp.faded(glow)});
        }
    }
}

void draw_district(Canvas& canvas, const Rect& view, const District& district) {
    Scatter scatter(district.seed);
    float left = view.x - 20;
    while (left < view.right()) {
        const float width = district.window * scatter.between(4.5F, 8);
        // The city dips in the middle, to frame the moon and the dancer.
        const float rise = std::min(0.3F + std::abs(left + width / 2) / 600, 1.0F) * scatter.between(0.2F, 1);
        const float roof = std::lerp(district.lowest_roof, district.highest_roof, rise);
        draw_tower(canvas, Rect::between({left, roof}, {left + width, view.bottom() + 4}), district, scatter);
        left += width + scatter.between(-4, district.window);
    }
}

} // namespace

void draw_skyline(Canvas& canvas, const Rect& area, float scale) {
    const auto placed = canvas.transform({.translate = area.centre(), .zoom = scale});
    const Rect view = Rect::around({}, area.size() / scale);
    draw_sky(canvas, view);
    draw_clouds(canvas, view);
    draw_moon(canvas);
    draw_district(canvas, view, {3, Colour::hex(0x5B3585), Colour::hex(0xB24E92), 50, -130, 9, 0.1F});
    draw_district(canvas, view, {5, Colour::hex(0x33246A), Colour::hex(0x6B3482), 110, -90, 14, 0.24F});
}

} // namespace tutti::games::funkin
