#pragma once

#include <filesystem>

namespace tutti::demos {

/// Writes the hit, count-in and menu sounds as WAV files.
void write_effect_sounds(const std::filesystem::path& folder);

} // namespace tutti::demos
