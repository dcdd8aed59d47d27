#pragma once

namespace tutti::cli {

struct ScoresOptions {
    bool json = false;
};

int run_scores(const ScoresOptions& options);

} // namespace tutti::cli
