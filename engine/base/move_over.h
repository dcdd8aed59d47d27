#pragma once

#include <chrono>
#include <filesystem>

namespace tutti {

/// Renames a file or folder in one step, over any file that has the name. Windows refuses that while another
/// program holds either open, as OBS and virus scanners do for a moment, so it keeps trying.
[[nodiscard]] std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to,
                                        std::chrono::milliseconds patience = std::chrono::seconds(2));

} // namespace tutti
