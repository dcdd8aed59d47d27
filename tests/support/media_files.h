#pragma once

#include "tests/support/scratch_folder.h"

#include <filesystem>
#include <string_view>

namespace tutti::tests {

/// Runs `ffmpeg ARGUMENTS OUTPUT` and returns `output`. An argument may be in quotes. Throws if it fails.
Path make_with_ffmpeg(const std::filesystem::path& output, std::string_view arguments);

/// Silence with a half-millisecond click centred on `click` seconds, in the format of the file's extension.
Path make_click_track(const std::filesystem::path& output, double click, double length, int rate = 44100,
                      std::string_view options = "");

/// Mono sound whose samples are an FFmpeg expression of the time `t`, at 48 kHz.
Path make_signal(const std::filesystem::path& output, std::string_view expression, double length);

} // namespace tutti::tests
