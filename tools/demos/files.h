#pragma once

#include "tools/demos/synth/sound.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace tutti::demos {

/// Writes a file and the folders above it. Throws if it cannot.
void save(const std::filesystem::path& path, std::string_view bytes);

/// Writes 16-bit stereo.
void save_wav(const std::filesystem::path& path, const Stereo& sound);

void append_little_endian(std::string& bytes, std::uint64_t value, int width);

} // namespace tutti::demos
