#include "engine/base/shared_file.h"

#include <fstream>

namespace tutti {

std::unique_ptr<std::streambuf> open_shared(const std::filesystem::path& file) {
    auto bytes = std::make_unique<std::filebuf>();
    return bytes->open(file, std::ios::in | std::ios::binary) != nullptr ? std::move(bytes) : nullptr;
}

} // namespace tutti
