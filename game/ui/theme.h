#pragma once

#include "engine/graphics/colour.h"
#include "engine/graphics/geometry.h"

/// The one visual language of playfields and menus: a dark stage, a few luminous colours, one typeface.
namespace tutti::theme {

using engine::Colour;

inline constexpr Colour night = Colour::hex(0x090B1A);
inline constexpr Colour dusk = Colour::hex(0x161A36);
inline constexpr Colour panel = Colour::hex(0x1E2347);
inline constexpr Colour rule = Colour::hex(0x3A4278);

inline constexpr Colour ink = Colour::hex(0xF4F6FF);
inline constexpr Colour ink_soft = Colour::hex(0xA9B1DB);
inline constexpr Colour ink_faint = Colour::hex(0x7880B0);

inline constexpr Colour cyan = Colour::hex(0x4FD8FF);
inline constexpr Colour pink = Colour::hex(0xFF5FA8);
inline constexpr Colour gold = Colour::hex(0xFFD45E);
inline constexpr Colour mint = Colour::hex(0x5CF2C0);
inline constexpr Colour violet = Colour::hex(0x9D7BFF);
inline constexpr Colour coral = Colour::hex(0xFF6B5E);

inline constexpr Colour early = cyan;
inline constexpr Colour late = coral;

/// What `--background chroma` fills the screen with.
inline constexpr Colour chroma = Colour::hex(0x00FF00);

/// Type sizes, in pixels of a 720-high screen.
inline constexpr float caption_size = 14;
inline constexpr float body_size = 18;
inline constexpr float heading_size = 28;
inline constexpr float display_size = 48;

/// Real pixels to one pixel of a 720-high screen. A window narrower than 4:3 shrinks everything to fit.
inline float scale_of(engine::Vec2 screen) {
    return std::min(screen.y / 720, screen.x / 960);
}

} // namespace tutti::theme
