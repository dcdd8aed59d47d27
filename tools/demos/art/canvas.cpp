#include "tools/demos/art/canvas.h"

#include "tools/demos/synth/modules.h"

#include <fmt/format.h>

namespace tutti::demos {

std::string photograph(Painting painting, int width, int height, double exposure) {
    constexpr double gamma = 2.2;
    std::string bytes = fmt::format("P6 {} {} 255\n", width, height);
    Noise grain; // Dither, or the dark gradients would show bands.
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const double x = (2.0 * column + 1 - width) / height;
            const double y = (height - 2.0 * row - 1) / height;
            const Light light = painting(x, y) * exposure;
            for (const double channel : {light.red, light.green, light.blue}) {
                const double level = 254 * std::pow(1 - std::exp(-channel), 1 / gamma) + grain.unit();
                bytes += static_cast<char>(static_cast<unsigned char>(level));
            }
        }
    }
    return bytes;
}

} // namespace tutti::demos
