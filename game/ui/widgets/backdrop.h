#pragma once

#include "game/ui/metrics.h"

/// What the contents of a menu stand on.
namespace tutti::ui {

/// The dark stage behind every menu, lit in one colour. Draw it inside an opaque layer: it is costly.
void draw_backdrop(Canvas& canvas, Colour light);

/// The plate that a group of things stands on.
void draw_card(Canvas& canvas, const Rect& area);

/// An opaque plate, which can stand on a key colour.
void draw_plate(Canvas& canvas, const Rect& area);

/// The card of a dialog or a prompt, in the middle of the screen, which it dims. `size` is in units, and is
/// cut to what fits.
Rect draw_modal(Canvas& canvas, Vec2 size, bool dims_below = true);

/// The largest area of 16:9 or less that a menu's contents fill, in the middle of the screen.
Rect content_area(const Metrics& metrics);

/// The bands of a menu that has a title at the top and buttons at the bottom.
struct PageFrame {
    /// The height is in units.
    explicit PageFrame(const Metrics& metrics, float heading_height = 48);
    explicit PageFrame(const Canvas& canvas, float heading_height = 48)
        : PageFrame(Metrics(canvas), heading_height) {}

    float scale;
    bool compact;
    /// Between cards.
    float gap;
    Rect heading;
    Rect body;
    Rect buttons;
};

/// The backdrop, the title, and a remark on the keys beside the buttons. Draw it inside an opaque layer.
void draw_page(Canvas& canvas, Colour light, std::string_view title, std::string_view hint);

/// A modal with a title and a line under it. Returns the room that is left on it.
Rect draw_prompt(Canvas& canvas, Vec2 size, std::string_view title, std::string_view detail);

} // namespace tutti::ui
