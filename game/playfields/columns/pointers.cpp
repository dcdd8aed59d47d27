#include "game/playfields/columns/pointers.h"

#include "engine/graphics/canvas.h"

namespace tutti::playfields::columns {

void draw_pointer(Canvas& canvas, Pointer pointer, const Spot& spot, Paint paint) {
    const auto area = [&](float width, float height) {
        return Rect::around(spot.centre, Vec2(width, height) * spot.size);
    };
    switch (pointer) {
    case Pointer::arrow: canvas.shape(Shape::arrow, area(1, 1), paint); break;
    case Pointer::wedge: canvas.shape(Shape::dart, area(0.96F, 0.94F), paint); break;
    case Pointer::orb:
        paint.rotation = 0;
        canvas.shape(Shape::ellipse, area(0.9F, 0.9F), paint);
        break;
    case Pointer::bar:
        paint.rotation = 0;
        canvas.box(area(0.98F, 0.46F), spot.size * 0.13F, paint);
        break;
    }
}

void draw_pointer_mark(Canvas& canvas, Pointer pointer, const Spot& spot, const Paint& paint) {
    const float size = spot.size * (pointer == Pointer::orb   ? 0.46F
                                    : pointer == Pointer::bar ? 0.22F
                                                              : 0.32F);
    const Vec2 forward = engine::direction(paint.rotation - engine::quarter_turn);
    canvas.shape(Shape::chevron, Rect::around(spot.centre + forward * size * 0.08F, Vec2(1, 0.68F) * size),
                 paint);
}

} // namespace tutti::playfields::columns
