#pragma once

#include "game/ui/drawing.h"

/// Each of these cuts a band off an edge of `area`, and a gap after it.
namespace tutti::app {

inline Rect take_top(Rect& area, float height, float gap = 0) {
    const Rect band{area.x, area.y, area.width, height};
    area = Rect::between({area.x, area.y + height + gap}, area.at(1, 1));
    return band;
}

inline Rect take_bottom(Rect& area, float height, float gap = 0) {
    const Rect band{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return band;
}

inline Rect take_right(Rect& area, float width, float gap = 0) {
    const Rect band{area.right() - width, area.y, width, area.height};
    area.width -= width + gap;
    return band;
}

inline Rect take_left(Rect& area, float width, float gap = 0) {
    const Rect band{area.x, area.y, width, area.height};
    area = Rect::between({area.x + width + gap, area.y}, area.at(1, 1));
    return band;
}

} // namespace tutti::app
