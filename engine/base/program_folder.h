#pragma once

#include <filesystem>

namespace tutti {

/// The folder that holds the running program.
std::filesystem::path program_folder();

} // namespace tutti
