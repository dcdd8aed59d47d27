#pragma once

#include "game/playfields/playfield.h"

#include <array>
#include <cstdint>
#include <string_view>

/// The shapes that a player may choose for notes that stand for a direction.
namespace tutti::playfields::columns {

enum class Pointer : std::uint8_t { arrow, wedge, orb, bar };
inline constexpr std::array<std::string_view, 4> pointer_names{"arrow", "wedge", "orb", "bar"};

inline Pointer pointer_of(const Look& look) {
    return static_cast<Pointer>(look.note_shape);
}

/// Its bare outline, which points up before `paint.rotation`. An orb and a bar do not turn.
void draw_pointer(Canvas& canvas, Pointer pointer, const Spot& spot, Paint paint);
/// What goes on a wedge, an orb or a bar to show its direction.
void draw_pointer_mark(Canvas& canvas, Pointer pointer, const Spot& spot, const Paint& paint);

} // namespace tutti::playfields::columns
