#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::benchmark {

/// The median time of a short command, from the start of its process to its end.
double command_ms(const std::vector<std::string>& command);

/// From the start of the process until the screen shows song select's list, with the demos and the songs of
/// that folder, if one is given, already indexed.
double song_select_ms(const std::filesystem::path& songs = {});

} // namespace tutti::benchmark
