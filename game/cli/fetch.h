#pragma once

#include <filesystem>

namespace tutti::cli {

struct FetchOptions {
    std::filesystem::path path;
    bool again = false;
};

int run_fetch(const FetchOptions& options);

} // namespace tutti::cli
