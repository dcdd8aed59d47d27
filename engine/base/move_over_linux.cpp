#include "engine/base/move_over.h"

namespace tutti {

std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to,
                          std::chrono::milliseconds /*patience*/) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

} // namespace tutti
