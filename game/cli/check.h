#pragma once

#include <string>
#include <vector>

namespace tutti::cli {

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
    bool strict = false;
};

int run_check(const CheckOptions& options);

} // namespace tutti::cli
