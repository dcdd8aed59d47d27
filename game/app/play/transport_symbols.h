#pragma once

#include "game/ui/drawing.h"

#include <cstdint>

namespace tutti::app {

enum class TransportSymbol : std::uint8_t {
    play,
    pause,
    to_start,
    to_end,
    back,
    forward,
    far_back,
    far_forward,
    less,
    more
};

/// About the origin, some 12 units across.
void draw_transport_symbol(Canvas& canvas, TransportSymbol symbol, Colour colour);

} // namespace tutti::app
