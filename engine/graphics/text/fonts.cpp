#include "engine/graphics/text/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

namespace tutti::engine {
namespace {

/// SDL_ttf rounds advances to pixels, so they are measured at a large size.
constexpr int measuring_pixels = 1000;

/// As fontconfig names them, in the order of Font.
constexpr std::array font_patterns{"M PLUS 1,sans\\-serif:regular", "M PLUS 1,sans\\-serif:medium",
                                   "M PLUS 1,sans\\-serif:bold", "M PLUS 1,sans\\-serif:black",
                                   "M PLUS 1 Code,monospace:medium"};

template <typename Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

struct TtfSession {
    TtfSession() {
        if (TTF_Init() != 0) {
            throw std::runtime_error(std::string("cannot start SDL_ttf: ") + TTF_GetError());
        }
    }
    TtfSession(const TtfSession&) = delete;
    TtfSession& operator=(const TtfSession&) = delete;
    ~TtfSession() { TTF_Quit(); }
};

/// Copies the part of an 8-bit surface that has ink, and returns where that part began.
Vec2 copy_ink(const SDL_Surface& surface, GlyphBitmap& bitmap) {
    const auto row = [&](int y) {
        return static_cast<const std::uint8_t*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
    };
    int left = surface.w;
    int right = 0;
    int top = surface.h;
    int bottom = 0;
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            if (row(y)[x] != 0) {
                left = std::min(left, x);
                right = std::max(right, x + 1);
                top = std::min(top, y);
                bottom = y + 1;
            }
        }
    }
    bitmap.size = {std::max(right - left, 0), std::max(bottom - top, 0)};
    for (int y = top; y < bottom; ++y) {
        bitmap.coverage.insert(bitmap.coverage.end(), row(y) + left, row(y) + right);
    }
    return PixelSize{left, top}.vec();
}

} // namespace

class Fonts::Library {
public:
    /// The face that fontconfig likes best for `font` among those with `character`, opened if need be.
    std::optional<std::size_t> match(Font font, char32_t character) {
        const char* name = font_patterns[static_cast<std::size_t>(font)];
        const Owned<FcPattern> wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
        const Owned<FcCharSet> characters(FcCharSetCreate(), FcCharSetDestroy);
        FcCharSetAddChar(characters.get(), character);
        FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
        FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
        FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
        FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultNoMatch;
        const Owned<FcPattern> found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
        FcChar8* file = nullptr;
        if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
            return std::nullopt;
        }
        int index = 0;
        FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
        return open(reinterpret_cast<const char*>(file), index);
    }

    std::size_t main_face(Font font) {
        std::optional<std::size_t>& face = main_faces_[static_cast<std::size_t>(font)];
        if (!face) {
            face = match(font, U'A');
        }
        if (!face) {
            throw std::runtime_error("no font is installed; Tutti looks best with M PLUS 1 (fonts-mplus)");
        }
        return *face;
    }

    bool has(std::size_t face, char32_t character) const {
        return TTF_GlyphIsProvided32(faces_[face].font.get(), character) != 0;
    }

    TTF_Font* at_size(std::size_t index, int pixels) {
        Face& face = faces_[index];
        if (std::exchange(face.pixels, pixels) != pixels) {
            TTF_SetFontSize(face.font.get(), pixels);
        }
        return face.font.get();
    }

private:
    struct Face {
        std::string file;
        int index;
        Owned<TTF_Font> font;
        int pixels = measuring_pixels;
    };

    std::optional<std::size_t> open(const char* file, int index) {
        for (std::size_t face = 0; face < faces_.size(); ++face) {
            if (faces_[face].file == file && faces_[face].index == index) {
                return face;
            }
        }
        Owned<TTF_Font> font(TTF_OpenFontIndex(file, measuring_pixels, index), TTF_CloseFont);
        if (!font) {
            return std::nullopt;
        }
        TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
        faces_.push_back({file, index, std::move(font)});
        return faces_.size() - 1;
    }

    TtfSession session_;
    std::vector<Face> faces_;
    std::array<std::optional<std::size_t>, font_patterns.size()> main_faces_;
};

Fonts::Fonts() : library_(std::make_unique<Library>()) {
    for (std::size_t font = 0; font < font_patterns.size(); ++font) {
        library_->main_face(static_cast<Font>(font));
    }
}

Fonts::~Fonts() = default;

std::size_t Fonts::face_for(Font font, char32_t character) {
    const std::size_t main = library_->main_face(font);
    return library_->has(main, character) ? main : library_->match(font, character).value_or(main);
}

float Fonts::advance(std::size_t face, char32_t character) {
    int advance = 0;
    TTF_GlyphMetrics32(library_->at_size(face, measuring_pixels), character, nullptr, nullptr, nullptr,
                       nullptr, &advance);
    return static_cast<float>(advance) / measuring_pixels;
}

void Fonts::render(std::size_t face, char32_t character, int pixels, GlyphBitmap& bitmap) {
    bitmap.size = {};
    bitmap.coverage.clear();
    TTF_Font* font = library_->at_size(face, pixels);
    // In a shaded surface, a pixel's palette index is its coverage.
    const Owned<SDL_Surface> surface(
        TTF_RenderGlyph32_Shaded(font, character, {255, 255, 255, 255}, {0, 0, 0, 255}), SDL_FreeSurface);
    int left = 0;
    int top = 0;
    if (!surface || TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, nullptr) != 0) {
        return;
    }
    // The surface is a line of text, grown to hold ink left of the pen or above the ascent.
    const Vec2 pen = PixelSize{std::max(-left, 0), std::max(top, TTF_FontAscent(font))}.vec();
    bitmap.offset = copy_ink(*surface, bitmap) - pen;
}

} // namespace tutti::engine
