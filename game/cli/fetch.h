#pragma once

#include <string>

namespace tutti::cli {

struct FetchOptions {
    std::string path;
    bool again = false;
};

int run_fetch(const FetchOptions& options);

} // namespace tutti::cli
