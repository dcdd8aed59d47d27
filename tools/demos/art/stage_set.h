#pragma once

#include <filesystem>

namespace tutti::demos {

/// Writes the Funkin' demo's stage into a mod's folder: its data file, its script and its pictures.
void write_boardwalk_stage(const std::filesystem::path& mod);

} // namespace tutti::demos
