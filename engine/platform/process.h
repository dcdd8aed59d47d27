#pragma once

#include "engine/base/host_clock.h"

#include <chrono>
#include <filesystem>

namespace tutti::engine {

/// The `assets` folder: beside the program, in the source root above its build folder, or installed in
/// ../share/tutti. Throws std::runtime_error if it is in none of them.
std::filesystem::path assets_folder();

/// When this process began, before its libraries were loaded. Good to about 10 ms.
HostTime process_start_time();

} // namespace tutti::engine
