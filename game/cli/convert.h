#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::cli {

struct ConvertOptions {
    std::filesystem::path path;
    std::string format;
    std::string out;
    std::string chart;
    bool force = false;
};

/// The names of the formats that can be written.
std::vector<std::string> convert_formats();

int run_convert(const ConvertOptions& options);

} // namespace tutti::cli
