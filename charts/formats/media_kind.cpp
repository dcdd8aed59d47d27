#include "charts/formats/media_kind.h"

#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts {

MediaKind media_kind(const std::filesystem::path& file) {
    const std::string extension = to_lower(utf8_of(file.extension()));
    const auto is_one_of = [&](std::initializer_list<std::string_view> extensions) {
        return std::ranges::find(extensions, extension) != extensions.end();
    };
    if (is_one_of({".ogg", ".oga", ".opus", ".mp3", ".flac", ".wav", ".m4a"})) {
        return MediaKind::audio;
    }
    if (is_one_of({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"})) {
        return MediaKind::image;
    }
    if (is_one_of(
            {".mp4", ".m4v", ".webm", ".mkv", ".avi", ".mpg", ".mpeg", ".mov", ".ogv", ".flv", ".wmv"})) {
        return MediaKind::video;
    }
    return MediaKind::none;
}

} // namespace tutti::charts
