#include "engine/base/text.h"

namespace tutti {

std::filesystem::path path_from_utf8(std::string_view text) {
    return text;
}

std::string utf8_of(const std::filesystem::path& path) {
    return path.native();
}

} // namespace tutti
