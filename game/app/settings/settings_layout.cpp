#include "game/app/settings/settings_layout.h"

#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/tab_bar.h"

namespace tutti::app {

SettingsLayout::SettingsLayout(const ui::Metrics& metrics) : scale(metrics.scale), compact(metrics.compact) {
    constexpr float done_width = 92;
    const ui::PageFrame frame(metrics);
    Rect body = frame.body;
    tabs = {body.x, body.y, body.width, ui::TabBar::height * scale};
    buttons = frame.buttons;
    if (compact) {
        buttons = frame.heading;
        tabs = {buttons.x, buttons.y, buttons.width - done_width * scale, buttons.height};
        body = Rect::between(body.at(0, 0), frame.buttons.at(1, 1));
    }
    list = Rect::between({body.x, tabs.bottom() + frame.gap}, body.at(compact ? 0.6F : 0.56F, 1));
    help = Rect::between({list.right() + frame.gap, list.y}, body.at(1, 1));
    const Rect room = Rect::between(help.at(0, 0), help.at(1, 0.68F)).inset(8 * scale);
    preview = engine::contain(metrics.size, room);
    preview.y = room.y;
}

} // namespace tutti::app
