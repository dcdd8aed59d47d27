#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace tutti::engine {

/// A media file could not be read or written. The message is "PATH: reason".
class MediaError : public std::runtime_error {
public:
    MediaError(const std::filesystem::path& path, const std::string& reason)
        : std::runtime_error(path.string() + ": " + reason) {}
};

} // namespace tutti::engine
