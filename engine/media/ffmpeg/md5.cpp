#include "engine/media/md5.h"

#include "engine/media/ffmpeg/handles.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdint>

namespace tutti::engine {

std::string md5_of(std::string_view bytes) {
    std::array<std::uint8_t, 16> digest{};
    av_md5_sum(digest.data(), reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace tutti::engine
