#include "game/playfields/effects/key_cap.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/hud/hud_frame.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace {

TextStyle cap_lettering(float cap_height) {
    return {.size = cap_height * 0.52F, .font = Font::bold, .align = Align::centre};
}

} // namespace

void draw_key_cap(Canvas& canvas, const Rect& area, std::string_view label, bool down) {
    canvas.box(area, area.height * 0.24F,
               {.fill = down ? theme::cyan.lighter(0.4F) : theme::rule,
                .fill_to = down ? theme::cyan : theme::dusk,
                .outline = {down ? theme::ink : theme::ink_soft, area.height * 0.045F}});
    TextStyle style = cap_lettering(area.height);
    style.colour = down ? theme::night : theme::ink;
    style.size *= std::min(area.width * 0.8F / std::max(canvas.text_width(label, style), 1.0F), 1.0F);
    canvas.text(label, area.centre(), style);
}

void draw_key_hint(Canvas& canvas, const Frame& frame, std::size_t lane, Vec2 centre, float room) {
    if (frame.key_hint <= 0 || lane >= frame.look.key_labels.size()) {
        return;
    }
    const std::string& label = frame.look.key_labels[lane];
    const float height = std::min(36 * hud_scale(frame.size, frame.look), room);
    const float width =
        std::clamp(canvas.text_width(label, cap_lettering(height)) + height / 2, height, room);
    const auto faded = canvas.opacity(frame.key_hint);
    draw_key_cap(canvas, Rect::around(centre, {width, height}), label, frame.play.lanes[0].at(lane).down);
}

} // namespace tutti::playfields
