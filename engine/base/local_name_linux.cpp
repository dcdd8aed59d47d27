#include "engine/base/local_name.h"

namespace tutti {

std::filesystem::path local_name(std::string_view part) {
    return part;
}

std::string_view root_of(std::string_view path) {
    return path.starts_with('/') ? "/" : "";
}

} // namespace tutti
