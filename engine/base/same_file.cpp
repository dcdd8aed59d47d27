#include "engine/base/same_file.h"

namespace tutti {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    if (fs::is_other(a, ignored)) {
        return false;
    }
    const fs::path first = real_place(a);
    const fs::path second = real_place(b);
    return !first.empty() && (first == second || fs::equivalent(first, second, ignored));
}

} // namespace tutti
