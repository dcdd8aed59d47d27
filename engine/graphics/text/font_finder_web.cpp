#include "engine/base/text.h"
#include "engine/graphics/text/font_finder.h"
#include "engine/graphics/text/fonts.h"
#include "engine/platform/process.h"

#include <string>
#include <vector>

namespace tutti::engine {

/// A page cannot read the system's fonts. Its own are cut down to Latin letters and signs, which keeps the
/// first download small, and the whole ones stand in for the system's.
struct FontFinder::Catalogue {
    std::vector<std::string> paths;
};

FontFinder::FontFinder() : catalogue_(std::make_unique<Catalogue>()) {
    for (const char* name : bundled_fonts) {
        catalogue_->paths.push_back(utf8_of(assets_folder() / "fonts/whole" / name));
    }
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(Font font, std::u32string_view /*characters*/) const {
    return FontFile{catalogue_->paths.at(static_cast<std::size_t>(font)).c_str()};
}

} // namespace tutti::engine
