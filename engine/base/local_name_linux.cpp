#include "engine/base/local_name.h"

namespace tutti {

std::filesystem::path local_name(std::string_view part) {
    return part;
}

std::filesystem::path existing_place(const std::filesystem::path& folder, std::string_view part) {
    std::error_code ignored;
    const std::filesystem::path place = folder / part;
    return std::filesystem::exists(place, ignored) ? place : "";
}

std::string_view root_of(std::string_view path) {
    return path.starts_with('/') ? "/" : "";
}

} // namespace tutti
