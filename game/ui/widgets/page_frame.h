#pragma once

#include "engine/graphics/canvas.h"

namespace tutti::ui {

/// The bands of a menu that has a title at the top and buttons at the bottom.
struct PageFrame {
    /// The height is in pixels of a 720-high screen.
    explicit PageFrame(engine::Vec2 screen, float heading_height = 48);

    float scale;
    /// Between cards.
    float gap;
    engine::Rect heading;
    engine::Rect body;
    engine::Rect buttons;
};

/// The backdrop, the title, and a remark on the keys beside the buttons. Draw it inside an opaque layer.
void draw_page(engine::Canvas& canvas, engine::Colour light, std::string_view title, std::string_view hint);

/// A modal with a title and a line under it. Returns the room that is left on it.
engine::Rect draw_prompt(engine::Canvas& canvas, engine::Vec2 size, std::string_view title,
                         std::string_view detail);

} // namespace tutti::ui
