#pragma once

#include "engine/graphics/text/font_finder.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace tutti::engine {

/// By Font. A download has them in assets/fonts; a build from source finds them among the system's.
inline constexpr std::array bundled_fonts{"Mplus1-Regular.otf", "Mplus1-Medium.otf", "Mplus1-Bold.otf",
                                          "Mplus1-Black.otf", "Mplus1Code-Medium.otf"};

struct Glyph {
    FT_Face face = nullptr;
    unsigned index = 0;

    bool operator==(const Glyph&) const = default;
};

/// The ink of one glyph: a byte of coverage a pixel, top row first.
struct GlyphBitmap {
    PixelSize size;
    /// From the pen on the baseline to the top left pixel.
    Vec2 offset{};
    const std::uint8_t* coverage = nullptr;
    std::ptrdiff_t pitch = 0;
};

/// Draws `glyph` with an em of `pixels`. The bitmap lasts until its face is next used.
GlyphBitmap render_glyph(Glyph glyph, int pixels);
/// In ems, before any shaping.
float advance_of(Glyph glyph);

/// The open font files.
class Fonts {
public:
    /// Faces measure in 64ths of a pixel, with an em so large that their rounding does not show.
    static constexpr int measuring_pixels = 1024;
    static constexpr float ems_a_unit = 1.0F / (64 * measuring_pixels);

    struct Digit {
        Glyph glyph;
        /// In ems: what centres it in the width of a zero.
        float indent = 0;
    };

    /// Throws std::runtime_error if there is no font at all.
    Fonts();

    /// The face for one cluster: the typeface's own if it has all of `characters`; else `previous`, so that
    /// a word stays in one font; else the best that has them, or has the first.
    FT_Face face_for(Font font, std::u32string_view characters, FT_Face previous);
    const Digit& digit(Font font, char digit) const {
        return digits_[static_cast<std::size_t>(font)][static_cast<std::size_t>(digit - '0')];
    }

private:
    struct OpenFile {
        FontFile file;
        FT_Face face;
    };

    /// Both give null if there is none.
    FT_Face open(Font font, std::u32string_view characters);
    FT_Face open_face(FontFile file);

    FontFinder finder_;
    /// It owns the faces.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    std::vector<OpenFile> open_files_;
    std::array<std::array<Digit, 10>, static_cast<std::size_t>(Font::mono) + 1> digits_;
};

} // namespace tutti::engine
