#pragma once

#include <cstddef>

namespace tutti::library {

/// In folders. A scan first finds them all, and then reads those that changed.
struct ScanProgress {
    std::size_t found = 0;
    /// 0 until all are found.
    std::size_t to_read = 0;
    std::size_t read = 0;
};

} // namespace tutti::library
