#pragma once

#include "engine/graphics/style.h"

#include <memory>
#include <optional>
#include <string_view>

namespace tutti::engine {

struct FontFile {
    /// Lasts as long as the finder.
    const char* path = nullptr;
    /// Which of the file's faces.
    int index = 0;
};

/// The system's fonts. Each platform has its own.
class FontFinder {
public:
    FontFinder();
    ~FontFinder();

    /// The outline font most like `font` that has all of `characters`. It takes microseconds.
    std::optional<FontFile> find(Font font, std::u32string_view characters) const;

private:
    struct Catalogue;
    std::unique_ptr<Catalogue> catalogue_;
};

} // namespace tutti::engine
