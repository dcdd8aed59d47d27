#pragma once

#include <string>
#include <vector>

namespace tutti::cli {

struct ScanOptions {
    /// None for all that the library has.
    std::vector<std::string> folders;
    bool json = false;
    bool afresh = false;
};

int run_scan(const ScanOptions& options);

} // namespace tutti::cli
