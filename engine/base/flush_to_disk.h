#pragma once

#include <filesystem>

namespace tutti {

/// Waits until a file's bytes, or a folder's list of names, would survive a power cut.
std::error_code flush_to_disk(const std::filesystem::path& path);

} // namespace tutti
