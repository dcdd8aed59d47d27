#include "game/playfields/idol/scenery/scenery.h"

#include "game/playfields/idol/scenery/props.h"

namespace tutti::playfields {

engine::Transform stage_space(Vec2 screen) {
    return {.translate = {screen.x / 2, 0}, .zoom = screen.y / stage_height};
}

float half_width_of(Vec2 screen) {
    return stage_height / 2 * screen.x / screen.y;
}

void draw_stage(Canvas& canvas, const Frame& frame, const Scenery& scenery, engine::Layer& layer) {
    const auto lit = canvas.light(own_stage_light(frame.look));
    const float half_width = half_width_of(frame.size);
    canvas.layer(layer, {0, 0, frame.size.x, frame.size.y}, {.opaque = true}, [&] {
        const auto placed = canvas.transform(stage_space(frame.size));
        scenery.still(canvas, half_width);
    });
    const auto placed = canvas.transform(stage_space(frame.size));
    scenery.moving(canvas, half_width, frame.beat);
}

} // namespace tutti::playfields
