#pragma once

#include <cstdint>

namespace tutti::tests {

/// Counts this thread's calls of `operator new` from its construction on.
class AllocationCounter {
public:
    AllocationCounter();

    std::uint64_t count() const;

private:
    std::uint64_t start_;
};

} // namespace tutti::tests
