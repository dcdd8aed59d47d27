#include "engine/graphics/text/fonts.h"

#include "engine/base/text.h"
#include "engine/platform/process.h"

#include <algorithm>
#include <stdexcept>

namespace tutti::engine {
namespace {

constexpr FT_Int32 plain_outline = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;

} // namespace

float advance_of(Glyph glyph) {
    FT_Load_Glyph(glyph.face, glyph.index, plain_outline);
    return static_cast<float>(glyph.face->glyph->advance.x) * Fonts::ems_a_unit;
}

GlyphBitmap render_glyph(Glyph glyph, int pixels) {
    FT_Set_Pixel_Sizes(glyph.face, 0, static_cast<FT_UInt>(pixels));
    const FT_Error error = FT_Load_Glyph(glyph.face, glyph.index, plain_outline | FT_LOAD_RENDER);
    FT_Set_Pixel_Sizes(glyph.face, 0, Fonts::measuring_pixels);
    if (error != 0) {
        return {};
    }
    const FT_GlyphSlotRec& slot = *glyph.face->glyph;
    return {{static_cast<int>(slot.bitmap.width), static_cast<int>(slot.bitmap.rows)},
            PixelSize{slot.bitmap_left, -slot.bitmap_top}.vec(),
            slot.bitmap.buffer,
            slot.bitmap.pitch};
}

Fonts::Fonts() {
    constexpr std::size_t expected_files = 64;
    open_files_.reserve(expected_files);
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error("cannot start FreeType");
    }
    library_.reset(library);
    const std::filesystem::path folder = assets_folder() / "fonts";
    for (std::size_t font = 0; font < digits_.size(); ++font) {
        FT_Face bundled = open_face({utf8_of(folder / bundled_fonts.at(font)).c_str()});
        FT_Face face = bundled != nullptr ? bundled : open(static_cast<Font>(font), U"A0");
        if (face == nullptr) {
            throw std::runtime_error("no font is installed; Tutti looks best with M PLUS 1 (fonts-mplus)");
        }
        std::array<Digit, 10>& digits = digits_[font];
        for (std::size_t value = 0; value < digits.size(); ++value) {
            digits[value].glyph = {face, FT_Get_Char_Index(face, '0' + value)};
            digits[value].indent = (advance_of(digits[0].glyph) - advance_of(digits[value].glyph)) / 2;
        }
    }
}

FT_Face Fonts::face_for(Font font, std::u32string_view characters, FT_Face previous) {
    FT_Face own = digit(font, '0').glyph.face;
    for (FT_Face face : {own, previous}) {
        if (face != nullptr &&
            std::ranges::all_of(characters, [&](char32_t c) { return FT_Get_Char_Index(face, c) != 0; })) {
            return face;
        }
    }
    for (const std::u32string_view needed : {characters, characters.substr(0, 1)}) {
        if (FT_Face face = open(font, needed)) {
            return face;
        }
    }
    return own;
}

FT_Face Fonts::open(Font font, std::u32string_view characters) {
    const std::optional<FontFile> file = finder_.find(font, characters);
    if (!file) {
        return nullptr;
    }
    for (const OpenFile& known : open_files_) {
        if (known.file.index == file->index && std::string_view(known.file.path) == file->path) {
            return known.face;
        }
    }
    return open_files_.emplace_back(OpenFile{*file, open_face(*file)}).face;
}

FT_Face Fonts::open_face(FontFile file) {
    FT_Face face = nullptr;
    if (FT_New_Face(library_.get(), file.path, file.index, &face) == 0) {
        FT_Set_Pixel_Sizes(face, 0, measuring_pixels);
    }
    return face;
}

} // namespace tutti::engine
