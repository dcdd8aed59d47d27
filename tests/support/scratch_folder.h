#pragma once

#include "engine/base/text.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::tests {

/// A path that passes for its text, as every path does on Linux and none on Windows.
struct Path : std::filesystem::path {
    Path(std::filesystem::path plain = {}) : std::filesystem::path(std::move(plain)) {}

    operator std::string() const { return string(); }
    std::string string() const { return utf8_of(*this); }
    Path operator/(const std::filesystem::path& name) const { return std::filesystem::path(*this) /= name; }
};

inline bool operator==(const std::vector<std::filesystem::path>& a, const std::vector<Path>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

/// An empty temporary folder, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const Path& path() const { return path_; }
    Path operator/(const std::filesystem::path& name) const { return path_ / name; }

    /// Writes a file, making its folders, and returns its full path.
    Path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    Path path_;
};

std::string read_file(const std::filesystem::path& path);

} // namespace tutti::tests
