#pragma once

#include <filesystem>

namespace tutti::charts {

enum class MediaKind { none, audio, image, video };

/// By extension, in any letter case.
MediaKind media_kind(const std::filesystem::path& file);

} // namespace tutti::charts
