#pragma once

#include <string>

namespace tutti::cli {

struct FetchOptions {
    std::string path;
};

int run_fetch(const FetchOptions& options);

} // namespace tutti::cli
