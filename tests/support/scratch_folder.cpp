#include "tests/support/scratch_folder.h"

#include "engine/base/same_file.h"
#include "engine/base/shared_file.h"

#include <fstream>
#include <random>
#include <sstream>

namespace tutti::tests {

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = canonical_path(std::filesystem::temp_directory_path()) /
                ("tutti-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    const std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string read_file(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << SharedFile(path).rdbuf();
    return bytes.str();
}

} // namespace tutti::tests
