#include "engine/graphics/text/font_finder.h"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <span>
#include <vector>

namespace tutti::engine {

/// The installed fonts, best first, for each Font.
struct FontFinder::Catalogue {
    std::vector<std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>> rankings;
};

FontFinder::FontFinder() : catalogue_(std::make_unique<Catalogue>()) {
    for (const char* name :
         {"M PLUS 1,sans\\-serif:regular", "M PLUS 1,sans\\-serif:medium", "M PLUS 1,sans\\-serif:bold",
          "M PLUS 1,sans\\-serif:black", "M PLUS 1 Code,monospace:medium"}) {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
            FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
        FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
        FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
        FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultNoMatch;
        catalogue_->rankings.emplace_back(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result),
                                          FcFontSetDestroy);
    }
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(Font font, std::u32string_view characters) const {
    const FcFontSet* ranking = catalogue_->rankings[static_cast<std::size_t>(font)].get();
    if (ranking == nullptr) {
        return std::nullopt;
    }
    for (const FcPattern* candidate : std::span(ranking->fonts, static_cast<std::size_t>(ranking->nfont))) {
        FcCharSet* covered = nullptr;
        FcBool outline = FcFalse;
        FcChar8* path = nullptr;
        if (FcPatternGetCharSet(candidate, FC_CHARSET, 0, &covered) == FcResultMatch &&
            std::ranges::all_of(characters, [&](char32_t c) { return FcCharSetHasChar(covered, c) != 0; }) &&
            FcPatternGetBool(candidate, FC_OUTLINE, 0, &outline) == FcResultMatch && outline != FcFalse &&
            FcPatternGetString(candidate, FC_FILE, 0, &path) == FcResultMatch) {
            FontFile file{reinterpret_cast<const char*>(path)};
            FcPatternGetInteger(candidate, FC_INDEX, 0, &file.index);
            return file;
        }
    }
    return std::nullopt;
}

} // namespace tutti::engine
