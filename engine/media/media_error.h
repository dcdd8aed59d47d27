#pragma once

#include "engine/base/text.h"

#include <filesystem>
#include <stdexcept>
#include <string>

namespace tutti::engine {

/// A media file could not be read or written. The message is "PATH: reason".
class MediaError : public std::runtime_error {
public:
    MediaError(const std::filesystem::path& path, const std::string& reason)
        : std::runtime_error(utf8_of(path) + ": " + reason) {}
};

} // namespace tutti::engine
