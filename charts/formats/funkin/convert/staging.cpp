#include "charts/formats/funkin/convert/staging.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <fstream>
#include <random>

namespace tutti::charts::funkin {

namespace fs = std::filesystem;

Staging::Staging(const fs::path& folder, Overwrite overwrite)
    : folder_(fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder))), overwrite_(overwrite) {
    // A rename is atomic only within one disk, so the files wait as near to their place as can be.
    fs::path nearest = folder_;
    while (!fs::exists(nearest) && nearest.has_relative_path()) {
        nearest = nearest.parent_path();
    }
    hidden_ = nearest / fmt::format(".tutti-convert-{:08x}", std::random_device()());
    if (std::error_code error; !fs::create_directory(hidden_, error)) {
        throw ConvertError(fmt::format("cannot write in {}: {}", utf8_of(nearest), error.message()));
    }
}

Staging::~Staging() {
    std::error_code ignored;
    fs::remove_all(hidden_, ignored);
}

void Staging::write(const fs::path& name, const std::function<void(std::ostream&)>& content) {
    std::ofstream file(claim(name), std::ios::binary);
    content(file);
    file.close();
    if (!file) {
        throw ConvertError(fmt::format("cannot write {}; is the disk full?", utf8_of(folder_ / name)));
    }
}

void Staging::copy(const fs::path& file, const fs::path& name) {
    if (std::error_code missing; !fs::equivalent(file, folder_ / name, missing)) {
        fs::copy_file(file, claim(name));
    }
}

void Staging::commit() {
    fs::create_directories(folder_);
    for (const fs::path& name : names_) {
        fs::rename(hidden_ / name, folder_ / name);
    }
}

fs::path Staging::claim(const fs::path& name) {
    const fs::path place = folder_ / name;
    if (fs::exists(place) && !fs::is_regular_file(place)) {
        throw ConvertError(fmt::format("{} is not a plain file", utf8_of(place)));
    }
    if (fs::exists(fs::symlink_status(place)) && overwrite_ == Overwrite::never) {
        throw ConvertError(fmt::format("{} exists; --force replaces it", utf8_of(place)));
    }
    return hidden_ / names_.emplace_back(name);
}

} // namespace tutti::charts::funkin
