#pragma once

#include <filesystem>
#include <istream>
#include <memory>

namespace tutti {

/// A file's bytes, read in a way that keeps no other program from saving over the file, or from moving or
/// removing it or its folder, as an `std::ifstream` does on Windows. Null if it cannot be opened.
std::unique_ptr<std::streambuf> open_shared(const std::filesystem::path& file);

/// A stream of those bytes. It has failed from the start if there are none.
class SharedFile : public std::istream {
public:
    explicit SharedFile(std::unique_ptr<std::streambuf> bytes = {})
        : std::istream(bytes.get()), bytes_(std::move(bytes)) {}
    explicit SharedFile(const std::filesystem::path& file) : SharedFile(open_shared(file)) {}

private:
    std::unique_ptr<std::streambuf> bytes_;
};

} // namespace tutti
