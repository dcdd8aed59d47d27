#pragma once

#include <cmath>
#include <string>

namespace tutti::demos {

/// Light in linear units. It adds up, and may be brighter than 1.
struct Light {
    double red = 0;
    double green = 0;
    double blue = 0;

    Light operator+(Light other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    Light& operator+=(Light other) { return *this = *this + other; }
    Light operator*(double gain) const { return {red * gain, green * gain, blue * gain}; }
};

/// The light at a point. The origin is the picture's middle, and `y` runs from -1 at the bottom to 1.
using Painting = Light (*)(double x, double y);

/// Exposes a painting as film would, and gives a PPM file's bytes.
std::string photograph(Painting painting, int width, int height, double exposure = 1);

} // namespace tutti::demos
