#include "engine/graphics/keying.h"

#include "engine/graphics/image.h"

#include <cmath>
#include <span>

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

void keep_clear_of(Image& image, Colour key) {
    for (std::size_t start = 0; start < image.pixels.size(); start += 4) {
        const std::span<std::uint8_t> pixel = std::span(image.pixels).subspan(start, 4);
        if (pixel[3] == 0) {
            continue;
        }
        // With no alpha it never equals the key.
        const Colour pale = clear_of_key(Colour::hex(pixel[0] << 16U | pixel[1] << 8U | pixel[2], 0), key);
        const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
        pixel[0] = byte(pale.r);
        pixel[1] = byte(pale.g);
        pixel[2] = byte(pale.b);
    }
}

} // namespace tutti::engine
