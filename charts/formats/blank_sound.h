#pragma once

#include <filesystem>

namespace tutti::charts {

/// Whether the file is too short to hold any sound, which is how maps and skins ask for silence.
bool is_blank_sound(const std::filesystem::path& file);

} // namespace tutti::charts
