#pragma once

#include "charts/formats/funkin/convert/convert.h"

namespace tutti::cli {

struct ConvertOptions {
    std::string path;
    std::optional<charts::funkin::Target> target;
    std::string out;
    std::string chart;
    bool force = false;
};

int run_convert(const ConvertOptions& options);

} // namespace tutti::cli
