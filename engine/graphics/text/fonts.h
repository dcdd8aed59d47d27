#pragma once

#include "engine/graphics/style.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace tutti::engine {

/// The ink of one character, trimmed: a byte of coverage a pixel, top row first.
struct GlyphBitmap {
    PixelSize size;
    /// From the pen on the baseline to the top left pixel.
    Vec2 offset{};
    std::vector<std::uint8_t> coverage;
};

/// The installed fonts. A character that the typeface lacks comes from whichever font has it.
class Fonts {
public:
    /// Throws std::runtime_error if there is no font at all.
    Fonts();
    ~Fonts();

    /// The number of the font file that will draw `character`.
    std::size_t face_for(Font font, char32_t character);
    /// How far the pen moves, in ems.
    float advance(std::size_t face, char32_t character);
    /// Draws `character` with an em of `pixels`, reusing the memory of `bitmap`.
    void render(std::size_t face, char32_t character, int pixels, GlyphBitmap& bitmap);

private:
    class Library;
    std::unique_ptr<Library> library_;
};

} // namespace tutti::engine
