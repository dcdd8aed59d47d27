#include "engine/base/same_file.h"

namespace tutti {

namespace fs = std::filesystem;

fs::path absolute_path(const fs::path& place) {
    std::error_code ignored;
    return place.empty() ? fs::current_path(ignored) : fs::absolute(place, ignored);
}

fs::path canonical_path(const fs::path& place) {
    std::error_code ignored;
    return fs::canonical(place, ignored);
}

fs::path real_place(const fs::path& place) {
    constexpr int most_links = 40;
    std::error_code ignored;
    fs::path real = fs::weakly_canonical(fs::absolute(place, ignored), ignored);
    // What is left is a link to nothing yet, or one that came after `missing/..`.
    for (int link = 0; link < most_links && is_link(real); ++link) {
        real = fs::weakly_canonical(real.parent_path() / fs::read_symlink(real, ignored), ignored);
    }
    return real;
}

bool is_link(const fs::path& place) {
    std::error_code ignored;
    return fs::is_symlink(place, ignored);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    const fs::path first = real_place(a);
    const fs::path second = real_place(b);
    return !first.empty() && !fs::is_other(a, ignored) &&
           (first == second || fs::equivalent(first, second, ignored));
}

} // namespace tutti
