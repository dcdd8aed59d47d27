#pragma once

#include <string>
#include <vector>

namespace tutti::cli {

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
    bool strict = false;
    bool style = false;
    bool all = false;
    bool list_rules = false;
    /// Names of rules.
    std::vector<std::string> disabled;
};

int run_check(const CheckOptions& options);

} // namespace tutti::cli
