#pragma once

#include "engine/graphics/image.h"
#include "game/ui/drawing.h"

#include <string_view>

/// A song's pictures in the menus, and what stands in for them.
namespace tutti::ui {

/// A picture to put behind a menu: opaque, its colours kept, and its lights lowered until even white carries
/// `theme::ink`. For any thread.
engine::Image dimmed(const engine::Image& picture);
/// The same, small and blurred, for a jacket that is to fill the screen.
engine::Image softened(const engine::Image& picture);

/// Fills the screen with one of those; with null, with a stage lit in `colour`. Draw it inside an opaque
/// layer: it is costly.
void draw_art_backdrop(Canvas& canvas, const engine::Texture* art, Colour colour);

/// A jacket for a song that has none: a record with its initial, whose grooves follow from its title.
void draw_stand_in(Canvas& canvas, const Rect& area, std::string_view title, Colour colour);

/// The first letter, with its marks.
std::string_view initial_of(std::string_view text);

} // namespace tutti::ui
