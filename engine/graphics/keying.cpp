#include "engine/graphics/keying.h"

#include <cmath>

namespace tutti::engine {

float chroma_distance(Colour one, Colour other) {
    const float red = one.r - other.r;
    const float green = one.g - other.g;
    const float blue = one.b - other.b;
    return std::hypot(-0.1006F * red - 0.3386F * green + 0.4392F * blue,
                      0.4392F * red - 0.3989F * green - 0.0403F * blue);
}

Colour clear_of_key(Colour colour, Colour key) {
    if (colour == key || chroma_distance(white, key) <= keyer_reach) {
        return colour;
    }
    const float brightest = std::max({colour.r, colour.g, colour.b});
    while (chroma_distance(colour, key) <= keyer_reach) {
        colour = mix(colour, {brightest, brightest, brightest, colour.a}, 0.25F);
    }
    return colour;
}

} // namespace tutti::engine
